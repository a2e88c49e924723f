#pragma once

#include "ui/analyse/open_actions.h"

class QMimeData;

namespace wuzi {

/// Copies the position, and takes in what is pasted or dropped on the window.
class ClipboardActions : public Feature {
    Q_OBJECT

public:
    ClipboardActions(const WindowParts& parts, DocumentSession& session, OpenActions& opener);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void copyPosition();
    void copyPicture();
    void take(const QMimeData& data);

    DocumentSession& m_session;
    OpenActions& m_opener;
    /// Its own, so that no painting outlasts the window.
    QThreadPool m_painting;
    BackgroundJob<QImage> m_picture{&m_painting};
};

} // namespace wuzi
