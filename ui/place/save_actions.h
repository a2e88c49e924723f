#pragma once

#include "ui/place/board_place.h"

#include <QTimer>

namespace wuzi {

/// Saves the record, asking first if that would lose something.
class SaveActions : public BoardFeature {
    Q_OBJECT

public:
    explicit SaveActions(BoardPlace& owner);

private:
    void save();
    /// For `request`, whose own path is not looked at.
    void chooseName(const SaveRequest& request = {});
    bool hasLostItsBranch(const SaveRequest& request) const;
    void start(SaveRequest request);
    void report(const SaveRequest& request, const SaveResult& result);

    /// The document that was last saved, and the notice about that.
    quint64 m_document = 0;
    NoticeHandle m_notice{messages()};
    /// Whether the game from which a branch was last to be saved is still on the board.
    bool m_showsGameOfBranch = false;
    std::stop_source m_stop;
    /// Most saves are over before a progress bar could be read.
    QTimer m_slowSave;
    ProgressRow m_job{messages()};
};

/// The folder and the name of the place's record, without an extension, to suggest for a new file.
QString suggestedStem(BoardPlace& place);

} // namespace wuzi
