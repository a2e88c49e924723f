#pragma once

#include "core/document/document_session.h"
#include "ui/place/feature.h"

#include <QTimer>

namespace wuzi {

/// Saves the record, asking first if that would lose something, and exports the board as a picture.
class SaveActions : public Feature {
    Q_OBJECT

public:
    SaveActions(const WindowParts& parts, DocumentSession& session);

private:
    void save();
    void chooseName(bool isOnlyThisGame);
    void start(SaveRequest request);
    void offerToCancel();
    void report(const SaveRequest& request, const SaveResult& result);
    void exportPicture();
    void askForPath(const QString& title, const QStringList& filters,
                    const std::function<void(const QString&)>& use);

    DocumentSession& m_session;
    /// The document that was last saved, and the notice about that, if there is one.
    quint64 m_document = 0;
    QString m_notice;
    std::stop_source m_stop;
    /// Most saves are over before a progress bar could be read.
    QTimer m_slowSave;
    bool m_showsProgress = false;
    QThreadPool m_pictures;
};

} // namespace wuzi
