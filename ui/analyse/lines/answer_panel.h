#pragma once

#include "ui/analyse/lines/line_list.h"
#include "ui/kit/theme.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QLabel>

namespace wuzi {

/// What a tool has found: a sentence, and a list of lines.
class AnswerPanel : public QWidget {
public:
    explicit AnswerPanel(QWidget* parent)
        : QWidget(parent), m_sentence(plainLabel(this, TextSize::Small)), m_lines(new LineList(this))
    {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, spacingStep, 0, 0);
        layout->addWidget(m_sentence);
        layout->addWidget(m_lines, 1);
    }

    void showAnswer(const QString& sentence, const std::vector<OfferedLine>& lines)
    {
        m_sentence->setText(sentence);
        m_lines->setAccessibleName(sentence);
        m_lines->setLines(lines);
    }

    LineList& lines() const { return *m_lines; }

private:
    QLabel* m_sentence;
    LineList* m_lines;
};

} // namespace wuzi
