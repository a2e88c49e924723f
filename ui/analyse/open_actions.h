#pragma once

#include "core/document/document_session.h"
#include "ui/place/feature.h"

namespace wuzi {

/// Opens records, says how that went, and names the open one in the window's title.
class OpenActions : public Feature {
    Q_OBJECT

public:
    OpenActions(const WindowParts& parts, DocumentSession& session);

    /// `variant` is for a file that states none.
    void openFile(const QString& path, std::optional<Variant> variant = {});

private:
    void updateTexts() override;
    void followSession();
    void chooseFile();
    void listRecentFiles(QMenu& menu);
    void chooseEncoding();
    void report(const Document& document, bool isResumed);
    /// A notice that is closed again when its record leaves the board.
    void notify(const QString& text, const QString& buttonText = {},
                const std::function<void()>& onPressed = {});

    DocumentSession& m_session;
    QAction* m_reopen = nullptr;
    QAction* m_revert = nullptr;
    QString m_notice;
    quint64 m_noticeDocument = 0;
};

} // namespace wuzi
