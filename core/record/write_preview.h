#pragma once

#include "core/record/formats.h"

namespace wuzi {

/// What writing some games in a format would come to.
struct WritePreview {
    /// Why they cannot be written at all; empty if they can.
    QString refusal{};
    /// A phrase for each kind of thing that the format cannot hold.
    QStringList dropped{};

    /// The phrases as one list for a sentence.
    QString droppedText() const;
};

/// `games` must not be empty. Walks every node, so keep it off the interface thread.
WritePreview previewWrite(const Format& format, const Games& games, const WriteOptions& options = {});

} // namespace wuzi
