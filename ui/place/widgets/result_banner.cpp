#include "ui/place/widgets/result_banner.h"

#include "ui/kit/widget_style.h"

namespace wuzi {

ResultBanner::ResultBanner(QWidget* parent)
    : Card(parent, Tone::Attention),
      m_result(plainLabel(this)),
      m_headline(plainLabel(this, TextSize::Display)),
      m_details(quietLabel(this))
{
    m_headline->setObjectName("headline");
    m_headline->setMinimumWidth(1);
    m_result->setObjectName("result");
    for (QLabel* label : {m_headline, m_result, m_details}) {
        label->setAlignment(Qt::AlignCenter);
        column().addWidget(label);
    }
}

void ResultBanner::setResult(const QString& result, const QString& details, const QString& headline)
{
    m_headline->setText(headline);
    m_headline->setVisible(!headline.isEmpty());
    m_result->setText(result);
    setTextSize(m_result, headline.isEmpty() ? TextSize::Display : TextSize::Body);
    m_details->setText(details);
    m_details->setVisible(!details.isEmpty());
}

bool ResultBanner::hasResult() const
{
    return !m_result->text().isEmpty();
}

void ResultBanner::addButton(QWidget* button, bool isWide)
{
    if (m_openRow && !isWide)
        return std::exchange(m_openRow, nullptr)->addWidget(button);
    auto* row = new QHBoxLayout;
    row->addWidget(button);
    column().addLayout(row);
    m_openRow = isWide ? nullptr : row;
}

} // namespace wuzi
