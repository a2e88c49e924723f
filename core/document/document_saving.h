#pragma once

#include "core/document/document_data.h"

#include <stop_token>

namespace wuzi {

struct SaveRequest {
    QString path{};
    /// Of a collection.
    bool isOnlyThisGame = false;
    /// The concerns that the user has read and accepted.
    QStringList accepted{};
    /// Cancels it, up to the moment when the file is replaced.
    std::stop_token stop{};
    /// Only the line to this node of the present game, and what follows it.
    std::optional<NodeId> branch{};
    /// The document goes on being what it is, and does not become the new file.
    bool isCopy = false;
    /// The user has agreed, in a dialog, to replace a file that is there.
    bool isConfirmed = false;
};

/// Nothing was written if there is an error or a concern.
struct SaveResult {
    Q_DECLARE_TR_FUNCTIONS(wuzi::SaveResult)

public:
    QString error{};
    /// What writing would lose, a sentence each.
    QStringList concerns{};
    /// The file now stands for the document. A copy that lacks something does not.
    bool isHome = false;
    RecordSource source{};
    QByteArray fingerprint{};
    /// The file lacks something that the document has.
    bool hasDropped = false;
};

/// Writes in the format of the path's extension, as a whole or not at all. Slow for a large document.
SaveResult saveDocument(const DocumentData& document, const SaveRequest& request);

} // namespace wuzi
