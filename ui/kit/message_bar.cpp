#include "ui/kit/message_bar.h"

#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace wuzi {
namespace {

class NoticeRow : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* /*event*/) override { paintCard(*this, true); }
};

/// A file can put text of any length into a message, and the board must keep its room.
QString shortened(const QString& text)
{
    constexpr qsizetype maxLength = 600;
    return text.size() > maxLength ? text.left(maxLength).simplified() + u'…' : text.simplified();
}

} // namespace

MessageBar::MessageBar(QWidget* parent)
    : QWidget(parent),
      m_remark(plainLabel(this)),
      m_noticeRow(new NoticeRow(this)),
      m_notice(plainLabel(this)),
      m_offer(sideButton(this)),
      m_close(sideButton(this)),
      m_progress(new QProgressBar(this)),
      m_cancel(sideButton(this))
{
    for (QLabel* label : {m_remark, m_notice})
        label->setMinimumWidth(1);
    m_remark->setMinimumHeight(m_cancel->minimumHeight());
    m_progress->setMaximumWidth(fontMetrics().height() * 12);

    auto* noticeLayout = new QHBoxLayout(m_noticeRow);
    noticeLayout->addWidget(m_notice, 1);
    noticeLayout->addWidget(m_offer);
    noticeLayout->addWidget(m_close);
    auto* remarkLayout = new QHBoxLayout;
    remarkLayout->addWidget(m_remark, 1);
    remarkLayout->addWidget(m_progress);
    remarkLayout->addWidget(m_cancel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_noticeRow);
    layout->addLayout(remarkLayout);

    for (QPushButton* button : {m_offer, m_close, m_cancel})
        connect(button, &QPushButton::clicked, this, &MessageBar::buttonPressed);
    connect(m_close, &QPushButton::clicked, this, &MessageBar::closeNotice);
    connect(m_cancel, &QPushButton::clicked, this, &MessageBar::dismiss);
    connect(m_offer, &QPushButton::clicked, this, [this] {
        const auto act = m_onOffer;
        closeNotice();
        act();
    });
    closeNotice();
    endProgress();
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
    m_remark->setFont(scaledFont(font(), 1.05, isObjection ? QFont::Bold : QFont::Normal));
    m_remark->setText(shortened(text));
    emit spoken(remark());
}

void MessageBar::showNotice(const QString& text, const QString& buttonText, std::function<void()> onPressed)
{
    m_notice->setText(shortened(text));
    m_onOffer = std::move(onPressed);
    m_offer->setText(buttonText);
    m_offer->setVisible(m_onOffer != nullptr);
    m_close->setText(tr("Close"));
    m_noticeRow->show();
    emit spoken(notice());
}

QString MessageBar::notice() const
{
    return m_notice->text();
}

void MessageBar::closeNotice()
{
    m_noticeRow->hide();
    m_notice->clear();
    m_onOffer = {};
}

void MessageBar::startProgress(const QString& text, std::function<void()> cancel)
{
    say(text);
    m_onCancel = std::move(cancel);
    m_progress->setMaximum(100);
    m_progress->setValue(0);
    m_progress->show();
    m_cancel->setText(tr("Cancel"));
    m_cancel->show();
}

void MessageBar::setProgress(int percent)
{
    m_progress->setValue(percent);
}

void MessageBar::setProgressUnknown()
{
    m_progress->setMaximum(0);
}

void MessageBar::endProgress()
{
    m_onCancel = {};
    m_progress->hide();
    m_cancel->hide();
}

void MessageBar::dismiss()
{
    // A copy, because cancelling may end the progress.
    if (const auto cancel = m_onCancel)
        cancel();
    else
        closeNotice();
}

} // namespace wuzi
