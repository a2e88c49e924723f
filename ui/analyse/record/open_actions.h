#pragma once

#include "ui/analyse/analyse_place.h"

namespace wuzi {

/// Opens and closes records, and says how that went.
class OpenActions : public AnalyseFeature {
    Q_OBJECT

public:
    explicit OpenActions(AnalysePlace& owner);

private:
    void listenToSession();
    void listRecentWork();
    void chooseEncoding();
    void report(const Document& document, bool isResumed);
    /// A notice that is closed again when its record leaves the board.
    void notify(const QString& text, const QString& buttonText = {},
                const std::function<void()>& onPressed = {});

    ProgressRow m_opening{messages()};
    NoticeHandle m_notice{messages()};
    quint64 m_noticeDocument = 0;
};

/// Asks for a file in any format that is read.
void askForRecord(const Shell& shell, const QString& title, const std::function<void(const QString&)>& use);

} // namespace wuzi
