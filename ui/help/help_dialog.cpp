#include "ui/help/help_dialog.h"

#include <QDialogButtonBox>
#include <QScreen>
#include <QTabWidget>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace wuzi {
namespace {

QTextBrowser* emptyBrowser(const QString& title, QWidget* parent)
{
    auto* browser = new QTextBrowser(parent);
    browser->setAccessibleName(title);
    browser->document()->setDocumentMargin(18);
    return browser;
}

void fillBrowser(QTextBrowser& browser, const HelpPage& page)
{
    for (auto image = page.images.begin(); image != page.images.end(); ++image)
        browser.document()->addResource(QTextDocument::ImageResource, image.key(), image.value());
    browser.setHtml(page.html);
}

} // namespace

HelpDialog::HelpDialog(const HelpPage& page, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(page.sequels.empty() ? page.title : tr("Help"));
    QTextBrowser* browser = emptyBrowser(page.title, this);
    fillBrowser(*browser, page);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(page.sequels.empty() ? browser : tabsFor(page, browser));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->addWidget(buttons);
    browser->setFocus();
    // A row of diagrams has the same width in any font.
    constexpr QSize roomForDiagrams{740, 640};
    resize((QSize(40, 38) * fontMetrics().height())
               .expandedTo(roomForDiagrams)
               .boundedTo(screen()->availableSize() * 0.9));
}

QWidget* HelpDialog::tabsFor(const HelpPage& page, QWidget* first)
{
    auto* tabs = new QTabWidget(this);
    tabs->setAccessibleName(windowTitle());
    tabs->addTab(first, page.title);
    for (const HelpPage::Sequel& sequel : page.sequels) {
        QTextBrowser* browser = emptyBrowser(sequel.title, tabs);
        tabs->addTab(browser, sequel.title);
        connect(tabs, &QTabWidget::currentChanged, browser, [tabs, browser, make = sequel.make] {
            if (tabs->currentWidget() == browser && browser->document()->isEmpty())
                fillBrowser(*browser, make());
        });
    }
    return tabs;
}

} // namespace wuzi
