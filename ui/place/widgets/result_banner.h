#pragma once

#include "ui/kit/card.h"
#include "ui/kit/pictures.h"

class QLabel;

namespace wuzi {

/// Who has won and how, and what to do next.
class ResultBanner : public Card {
    Q_OBJECT

public:
    explicit ResultBanner(QWidget* parent);

    /// Without a `headline`, the result is the large line.
    void setResult(const QString& result, const QString& details, const QString& headline);
    /// What was done well and earned. `legend` explains the stars.
    void setStory(const QString& story, std::optional<int> stars, const QString& legend);
    bool hasResult() const;
    /// Two to a row, unless `isWide`.
    void addButton(QWidget* button, bool isWide);

private:
    QLabel* m_result;
    QLabel* m_headline;
    QLabel* m_details;
    StarRow* m_stars = new StarRow(2.2, this);
    QLabel* m_story;
    QLabel* m_legend;
    /// The last row, while it has room for another.
    QBoxLayout* m_openRow = nullptr;
};

} // namespace wuzi
