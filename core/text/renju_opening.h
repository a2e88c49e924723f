#pragma once

#include "core/rules/move.h"

#include <QCoreApplication>

#include <optional>
#include <span>
#include <vector>

namespace wuzi {

/// One of the 26 ways to place the first three stones of Renju.
struct RenjuOpening {
    Q_DECLARE_TR_FUNCTIONS(wuzi::RenjuOpening)

public:
    static constexpr int count = 26;

    /// The opening that `moves` begin with, under any symmetry.
    static std::optional<RenjuOpening> of(std::span<const Move> moves, int boardSize);

    std::vector<Move> moves() const;
    /// "D4".
    QString code() const;
    /// "D4 Kagetsu".
    QString name() const;

    bool operator==(const RenjuOpening&) const = default;

    /// D1 to D13, then I1 to I13.
    int index = 0;
};

} // namespace wuzi
