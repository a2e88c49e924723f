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
    void chooseName(bool isOnlyThisGame);
    void start(SaveRequest request);
    void report(const SaveRequest& request, const SaveResult& result);

    /// The document that was last saved, and the notice about that.
    quint64 m_document = 0;
    NoticeHandle m_notice{messages()};
    std::stop_source m_stop;
    /// Most saves are over before a progress bar could be read.
    QTimer m_slowSave;
    JobHandle m_job{messages()};
};

/// Asks where to write a file, and suggests the name and the folder of the place's record.
void askForPath(BoardPlace& place, const QString& title, const QStringList& filters,
                const std::function<void(const QString&)>& use);

} // namespace wuzi
