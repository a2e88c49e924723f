#pragma once

#include "ui/kit/card.h"

class QLabel;

namespace wuzi {

/// Who has won and how, and what to do next.
class ResultBanner : public Card {
    Q_OBJECT

public:
    explicit ResultBanner(QWidget* parent);

    /// Without a `headline`, the result is the large line.
    void setResult(const QString& result, const QString& details, const QString& headline);
    bool hasResult() const;
    /// Two to a row, unless `isWide`.
    void addButton(QWidget* button, bool isWide);

private:
    QLabel* m_result;
    QLabel* m_headline;
    QLabel* m_details;
    /// The last row, while it has room for another.
    QBoxLayout* m_openRow = nullptr;
};

} // namespace wuzi
