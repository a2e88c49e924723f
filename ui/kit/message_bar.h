#pragma once

#include "core/support/task.h"
#include "ui/kit/card.h"

#include <QWidget>

#include <deque>
#include <functional>

class QBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace wuzi {

/// What a notice and its buttons say.
struct OfferWords {
    QString text{};
    /// Without one, nothing is offered.
    QString button{};
    /// Empty for "Close".
    QString close{};
};

/// The bar at the foot of the window, and a card for notices. They stand in for message boxes. All text is
/// shown as plain text.
class MessageBar : public QWidget {
    Q_OBJECT

public:
    explicit MessageBar(QWidget* parent);

    /// At the top of that column; with none, nowhere.
    void keepNoticesIn(QBoxLayout* column);

    /// One line on what has just happened. The next one replaces it.
    void say(const QString& text);
    /// A marked remark, for something that the user asked for and did not get.
    void object(const QString& text);
    QString remark() const;

    /// Stays until it is closed or replaced.
    void showNotice(const QString& text);
    /// A notice that offers one thing to do. `word` is asked again after each change of language.
    void showOffer(std::function<OfferWords()> word, std::function<void()> onPressed);
    /// Empty while none is shown.
    QString notice() const;
    void closeNotice();
    /// Stands above any notice, and cannot be closed. An empty text takes it away.
    void setWarning(const QString& text);
    QString warning() const;

    /// Gives a task that has just started a row with its progress, until it ends. The row's Cancel cancels
    /// the task, or else calls `cancel`.
    void showProgress(AnyTask& task, const QString& text, std::function<void()> cancel = {});
    bool showsProgress() const;
    /// What Esc does: cancels the newest job, or else closes the notice.
    void dismiss();
    /// Messages arrive worded, so those in the old language go. An offer is worded anew, since its button may
    /// be the only way to what it offers.
    void retranslate();

signals:
    /// Anything that was shown, for screen readers.
    void spoken(const QString& text);
    /// Just before a button acts.
    void buttonPressed();
    /// Long work has begun or ended.
    void workChanged();

protected:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fixHeight();

    friend class NoticeHandle;
    friend class ProgressRow;

    struct JobRow {
        QWidget* widget;
        QLabel* text;
        QProgressBar* progress;
        QPushButton* cancel;
        std::function<void()> onCancel{};
    };

    void setRemark(const QString& text, bool isObjection);
    void wordNotice();
    JobRow& addJobRow();
    void announceWork(const QString& text);

    QLabel* m_remark;
    Card* m_warningCard;
    QLabel* m_warning;
    Card* m_noticeCard;
    QLabel* m_notice;
    QPushButton* m_offer;
    QPushButton* m_close;
    std::function<OfferWords()> m_wordNotice;
    std::function<void()> m_onOffer;
    /// Rises with each notice.
    quint64 m_noticeNumber = 0;
    QBoxLayout* m_jobLayout;
    /// Used again, since a job can end inside the click on its own button.
    std::deque<JobRow> m_jobRows;
    /// The newest last.
    QList<JobRow*> m_runningJobs;
};

/// Shows notices, and can close the last of them without touching anyone else's.
class NoticeHandle {
public:
    explicit NoticeHandle(MessageBar& bar) : m_bar(bar) {}

    void show(const QString& text);
    /// Someone else's notice stays, and `text` is then only a remark.
    void showUnlessTaken(const QString& text);
    void offer(std::function<OfferWords()> word, std::function<void()> onPressed);
    bool isShown() const { return m_number == m_bar.m_noticeNumber && !m_bar.notice().isEmpty(); }
    void close();

private:
    MessageBar& m_bar;
    quint64 m_number = 0;
};

/// The row of one piece of long work, with its progress and its Cancel. A Task gets one from showProgress().
class ProgressRow {
public:
    explicit ProgressRow(MessageBar& bar) : m_bar(bar) {}
    ~ProgressRow() { end(); }
    Q_DISABLE_COPY_MOVE(ProgressRow)

    /// Until the first setProgress(), the bar shows only that work goes on.
    void start(const QString& text, std::function<void()> cancel);
    void setProgress(int percent);
    void end();

private:
    MessageBar& m_bar;
    MessageBar::JobRow* m_row = nullptr;
};

} // namespace wuzi
