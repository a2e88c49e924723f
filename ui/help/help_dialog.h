#pragma once

#include <QDialog>
#include <QImage>

#include <functional>

namespace wuzi {

struct HelpPage {
    /// A further page, which is made only if the reader turns to it.
    struct Sequel {
        QString title;
        std::function<HelpPage()> make;
    };

    QString title;
    /// It sets no colours, so that the page follows the palette.
    QString html;
    /// By the name that an <img> gives as its source.
    QMap<QString, QImage> images{};
    std::vector<Sequel> sequels{};
};

/// Shows a page, and its sequels as tabs. Up and Down scroll, Ctrl+Tab turns the page, and Esc closes it.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    HelpDialog(const HelpPage& page, QWidget* parent);

private:
    QWidget* tabsFor(const HelpPage& page, QWidget* first);
};

} // namespace wuzi
