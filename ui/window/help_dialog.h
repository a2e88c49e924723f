#pragma once

#include <QDialog>
#include <QImage>

namespace wuzi {

struct HelpPage {
    QString title;
    QString html;
    /// By the name that an <img> gives as its source.
    QMap<QString, QImage> images{};
};

/// Shows one page. Arrows scroll it, and Esc closes it.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    HelpDialog(const HelpPage& page, QWidget* parent);
};

} // namespace wuzi
