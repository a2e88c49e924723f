#include "ui/place/widgets/result_banner.h"

#include "ui/kit/widget_style.h"

#include <QVBoxLayout>

namespace wuzi {

ResultBanner::ResultBanner(QWidget* parent)
    : QWidget(parent),
      m_layout(new QVBoxLayout(this)),
      m_result(plainLabel(this)),
      m_details(plainLabel(this))
{
    m_result->setObjectName("result");
    m_result->setFont(scaledFont(font(), 2, QFont::Bold));
    m_layout->setContentsMargins(14, 12, 14, 14);
    for (QLabel* label : {m_result, m_details}) {
        label->setAlignment(Qt::AlignCenter);
        m_layout->addWidget(label);
    }
}

void ResultBanner::setResult(const QString& result, const QString& details)
{
    m_result->setText(result);
    m_details->setText(details);
    m_details->setVisible(!details.isEmpty());
}

bool ResultBanner::hasResult() const
{
    return !m_result->text().isEmpty();
}

void ResultBanner::addButton(QWidget* button)
{
    m_layout->addWidget(button);
}

void ResultBanner::paintEvent(QPaintEvent* /*event*/)
{
    paintCard(*this, true);
}

} // namespace wuzi
