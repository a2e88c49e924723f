#include "ui/place/widgets/result_banner.h"

#include "ui/kit/widget_style.h"

namespace wuzi {

ResultBanner::ResultBanner(QWidget* parent)
    : Card(parent, Tone::Attention),
      m_result(plainLabel(this)),
      m_headline(plainLabel(this, TextSize::Display)),
      m_details(quietLabel(this)),
      m_story(plainLabel(this)),
      m_legend(quietLabel(this))
{
    m_headline->setObjectName("headline");
    m_headline->setMinimumWidth(1);
    m_result->setObjectName("result");
    m_story->setObjectName("story");
    setStory({}, {}, {});
    column().addWidget(m_stars);
    for (QLabel* label : {m_headline, m_result, m_details, m_story, m_legend}) {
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

void ResultBanner::setStory(const QString& story, std::optional<int> stars, const QString& legend)
{
    m_stars->setStars(stars);
    m_story->setText(story);
    m_story->setVisible(!story.isEmpty());
    m_legend->setText(legend);
    m_legend->setVisible(!legend.isEmpty());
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
