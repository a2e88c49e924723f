#include "ui/kit/message_bar.h"

#include "ui/kit/elision.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QEvent>
#include <QProgressBar>
#include <QPushButton>

namespace wuzi {
namespace {

/// A file can put text of any length into a message, and the board must keep its room.
QString shortened(const QString& text, int mostLines = 1)
{
    constexpr qsizetype maxLength = 600;
    const QStringList lines = elidedAfter(text, maxLength).split(u'\n', Qt::SkipEmptyParts);
    QStringList kept = lines.mid(0, mostLines - 1) << lines.mid(mostLines - 1).join(u' ');
    for (QString& line : kept)
        line = line.simplified();
    return kept.join(u'\n').trimmed();
}

} // namespace

MessageBar::MessageBar(QWidget* parent)
    : QWidget(parent),
      m_remark(quietLabel(this)),
      m_warningCard(new Card(this, Card::Tone::Bad)),
      m_warning(plainLabel(m_warningCard)),
      m_noticeCard(new Card(this, Card::Tone::Attention)),
      m_notice(plainLabel(m_noticeCard)),
      m_offer(sideButton(m_noticeCard)),
      m_close(sideButton(m_noticeCard)),
      m_jobLayout(new QHBoxLayout)
{
    for (QLabel* label : {m_remark, m_warning, m_notice})
        label->setMinimumWidth(1);
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    fixHeight();

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_offer);
    buttons->addWidget(m_close);
    m_warningCard->column().addWidget(m_warning);
    m_warningCard->hide();
    m_noticeCard->installEventFilter(this);
    m_noticeCard->column().addWidget(m_notice, 1);
    m_noticeCard->column().addLayout(buttons);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_remark, 1);
    row->addLayout(m_jobLayout);

    for (QPushButton* button : {m_offer, m_close})
        connect(button, &QPushButton::clicked, this, &MessageBar::buttonPressed);
    connect(m_close, &QPushButton::clicked, this, &MessageBar::closeNotice);
    connect(m_offer, &QPushButton::clicked, this, [this] {
        const auto act = m_onOffer;
        closeNotice();
        act();
    });
    closeNotice();
    addJobRow();
}

void MessageBar::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        fixHeight();
}

/// In a wide column a notice takes one row, with its buttons beside it.
bool MessageBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        constexpr int margin = spacingStep * 3 / 2;
        const bool isWide = m_noticeCard->width() > 32 * fontMetrics().height();
        m_noticeCard->column().setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        m_noticeCard->column().setContentsMargins(
            isWide ? QMargins(margin, spacingStep / 2, spacingStep / 2, spacingStep / 2)
                   : QMargins(margin, spacingStep, margin, margin));
    }
    return false;
}

/// That of a button, however long the remark is.
void MessageBar::fixHeight()
{
    setFixedHeight(2 * fontMetrics().height() + 2);
}

void MessageBar::keepNoticesIn(QBoxLayout* column)
{
    for (Card* card : {m_noticeCard, m_warningCard}) {
        if (column)
            column->insertWidget(0, card);
        else
            card->setParent(this);
    }
    m_warningCard->setVisible(column && !warning().isEmpty());
    m_noticeCard->setVisible(column && !notice().isEmpty());
}

void MessageBar::say(const QString& text)
{
    setRemark(text, false);
}

void MessageBar::object(const QString& text)
{
    setRemark(text, true);
}

QString MessageBar::remark() const
{
    return m_remark->text();
}

void MessageBar::setRemark(const QString& text, bool isObjection)
{
    m_remark->setForegroundRole(isObjection ? QPalette::BrightText : QPalette::PlaceholderText);
    setTextSize(m_remark, isObjection ? TextSize::Body : TextSize::Small);
    m_remark->setText(shortened(text));
    emit spoken(remark());
}

void MessageBar::showNotice(const QString& text)
{
    showOffer([text] { return OfferWords{text}; }, {});
}

void MessageBar::showOffer(std::function<OfferWords()> word, std::function<void()> onPressed)
{
    ++m_noticeNumber;
    m_wordNotice = std::move(word);
    m_onOffer = std::move(onPressed);
    wordNotice();
    m_noticeCard->show();
    emit spoken(notice());
}

void MessageBar::wordNotice()
{
    const OfferWords words = m_wordNotice();
    constexpr int mostLines = 6;
    m_notice->setText(shortened(words.text, mostLines));
    m_offer->setText(words.button);
    m_offer->setVisible(m_onOffer && !words.button.isEmpty());
    m_close->setText(words.close.isEmpty() ? tr("Close") : words.close);
}

QString MessageBar::notice() const
{
    return m_notice->text();
}

void MessageBar::closeNotice()
{
    m_noticeCard->hide();
    m_notice->clear();
    m_wordNotice = {};
    m_onOffer = {};
}

void MessageBar::retranslate()
{
    m_remark->clear();
    if (m_onOffer && !m_offer->isHidden())
        wordNotice();
    else
        closeNotice();
    for (const JobRow& row : m_jobRows)
        row.cancel->setText(tr("Cancel"));
}

void MessageBar::setWarning(const QString& text)
{
    if (shortened(text) == warning())
        return;
    m_warning->setText(shortened(text));
    m_warningCard->setVisible(!text.isEmpty());
    if (!text.isEmpty())
        emit spoken(warning());
}

QString MessageBar::warning() const
{
    return m_warning->text();
}

void MessageBar::announceWork(const QString& text)
{
    if (!text.isEmpty())
        emit spoken(text);
    emit workChanged();
}

void MessageBar::showProgress(AnyTask& task, const QString& text, std::function<void()> cancel)
{
    const auto row = std::make_shared<ProgressRow>(*this);
    row->start(
        text, cancel ? std::move(cancel) : [&task] { task.cancel(); });
    const auto following =
        connect(&task, &AnyTask::progressed, this, [row](int percent) { row->setProgress(percent); });
    const auto end = [row, following] {
        disconnect(following);
        row->end();
    };
    connect(&task, &AnyTask::ended, this, end, Qt::SingleShotConnection);
}

bool MessageBar::showsProgress() const
{
    return !m_runningJobs.isEmpty();
}

void MessageBar::dismiss()
{
    if (showsProgress())
        m_runningJobs.last()->cancel->click();
    else
        closeNotice();
}

MessageBar::JobRow& MessageBar::addJobRow()
{
    auto* widget = new QWidget(this);
    m_jobRows.push_back({widget, quietLabel(widget), new QProgressBar(widget), sideButton(widget)});
    JobRow& row = m_jobRows.back();
    row.text->setWordWrap(false);
    row.progress->setFixedWidth(fontMetrics().height() * 5);
    auto* layout = new QHBoxLayout(widget);
    layout->setContentsMargins({});
    for (QWidget* part : QWidgetList{row.text, row.progress, row.cancel})
        layout->addWidget(part);
    connect(row.cancel, &QPushButton::clicked, this, [this, &row] {
        emit buttonPressed();
        // A copy, because cancelling may end the job.
        if (const auto cancel = row.onCancel)
            cancel();
    });
    m_jobLayout->addWidget(widget);
    widget->hide();
    return row;
}

void NoticeHandle::show(const QString& text)
{
    m_bar.showNotice(text);
    m_number = m_bar.m_noticeNumber;
}

void NoticeHandle::showUnlessTaken(const QString& text)
{
    if (isShown() || m_bar.notice().isEmpty())
        show(text);
    else
        m_bar.say(text);
}

void NoticeHandle::offer(std::function<OfferWords()> word, std::function<void()> onPressed)
{
    m_bar.showOffer(std::move(word), std::move(onPressed));
    m_number = m_bar.m_noticeNumber;
}

void NoticeHandle::close()
{
    if (m_number == m_bar.m_noticeNumber)
        m_bar.closeNotice();
}

void ProgressRow::start(const QString& text, std::function<void()> cancel)
{
    end();
    const auto unused = std::ranges::find_if(m_bar.m_jobRows, [](const auto& row) { return !row.onCancel; });
    m_row = unused == m_bar.m_jobRows.end() ? &m_bar.addJobRow() : &*unused;
    m_bar.m_runningJobs << m_row;
    m_row->onCancel = std::move(cancel);
    const QFontMetrics metrics = m_bar.fontMetrics();
    m_row->text->setText(elided(metrics, text.simplified(), Qt::ElideMiddle, metrics.height() * 16));
    m_row->progress->setAccessibleName(text);
    m_row->progress->setMaximum(0);
    m_row->cancel->setText(MessageBar::tr("Cancel"));
    m_row->widget->show();
    m_bar.announceWork(text);
}

void ProgressRow::setProgress(int percent)
{
    if (!m_row)
        return;
    m_row->progress->setMaximum(100);
    m_row->progress->setValue(percent);
}

void ProgressRow::end()
{
    if (!m_row)
        return;
    m_row->onCancel = {};
    m_row->widget->hide();
    m_bar.m_runningJobs.removeOne(m_row);
    m_row = nullptr;
    m_bar.announceWork({});
}

} // namespace wuzi
