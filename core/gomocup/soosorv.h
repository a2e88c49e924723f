#pragma once

#include "core/engine/opening/opening_judge.h"

#include <QStringList>

namespace wuzi::gomocup {

/// Yixin-Board's YXSOOSORVSTEP1 to 6.
enum class SoosorvStep : std::uint8_t { Open = 1, FirstSwap, Fourth, SecondSwap, Offer, Pick };

struct SoosorvQuestion {
    SoosorvStep step = SoosorvStep::Open;
    Variant variant{};
    /// In the order played. For Pick, the offers follow the fourth.
    std::vector<Point> stones{};
    /// The number of fifth moves, for SecondSwap and Offer.
    int declared = 0;

    /// Why it cannot be answered; empty if it can.
    QString refusal() const;
};

struct SoosorvAnswer {
    QStringList messages;
    /// With the stones that the answer places.
    Position position;
};

/// For a question that has no refusal.
SoosorvAnswer answerSoosorv(const SoosorvQuestion& question, Search& search, const OpeningEffort& effort,
                            const std::stop_token& stop);

} // namespace wuzi::gomocup
