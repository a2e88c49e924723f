#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QProgressBar;
class QPushButton;

namespace wuzi {

/// The bar under the board, which stands in for message boxes. All text is shown as plain text.
class MessageBar : public QWidget {
    Q_OBJECT

public:
    explicit MessageBar(QWidget* parent);

    /// One line on what has just happened. The next one replaces it.
    void say(const QString& text);
    /// The same, but marked, for something that the user asked for and did not get.
    void object(const QString& text);
    QString remark() const;

    /// Stays in a row of its own until it is closed or replaced. It can offer one thing to do.
    void showNotice(const QString& text, const QString& buttonText = {},
                    std::function<void()> onPressed = {});
    /// Empty while none is shown.
    QString notice() const;
    void closeNotice();

    /// Shows long work until endProgress(), with a button that calls `cancel`.
    void startProgress(const QString& text, std::function<void()> cancel);
    void setProgress(int percent);
    /// For work that cannot tell how far it has come.
    void setProgressUnknown();
    void endProgress();
    bool showsProgress() const { return m_onCancel != nullptr; }

    /// What Esc does: cancels the work in progress, or else closes the notice.
    void dismiss();

signals:
    /// Anything that was shown, for screen readers.
    void spoken(const QString& text);
    /// Just before a button acts.
    void buttonPressed();

private:
    void setRemark(const QString& text, bool isObjection);

    QLabel* m_remark;
    QWidget* m_noticeRow;
    QLabel* m_notice;
    QPushButton* m_offer;
    QPushButton* m_close;
    std::function<void()> m_onOffer;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    std::function<void()> m_onCancel;
};

} // namespace wuzi
