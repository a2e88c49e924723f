#pragma once

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace wuzi {

/// The result in large letters, how it came about, the score, and what to do next.
class ResultBanner : public QWidget {
    Q_OBJECT

public:
    explicit ResultBanner(QWidget* parent);

    void setResult(const QString& result, const QString& details);
    bool hasResult() const;
    void addButton(QWidget* button);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* m_layout;
    QLabel* m_result;
    QLabel* m_details;
};

} // namespace wuzi
