#pragma once

#include "core/record/reading.h"

namespace wuzi {

/// A comment or a label that holds the text that was looked for.
struct TextMatch {
    int game = 0;
    NodeId node = NodeId::Root;
    /// The words around it, on one line.
    QString excerpt{};

    bool operator==(const TextMatch&) const = default;
};

/// The first `most` of them, in the order of the games and their trees. Case does not matter, nor whether a
/// letter is full-width. It stops short once `goesOn` returns false.
std::vector<TextMatch> findText(const Games& games, const QString& text, std::size_t most,
                                const std::function<bool()>& goesOn = {});

} // namespace wuzi
