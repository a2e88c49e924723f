#include "ui/window/help_dialog.h"

#include <QDialogButtonBox>
#include <QScreen>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace wuzi {

HelpDialog::HelpDialog(const HelpPage& page, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(page.title);
    auto* browser = new QTextBrowser(this);
    browser->setAccessibleName(page.title);
    browser->document()->setDocumentMargin(18);
    for (auto image = page.images.begin(); image != page.images.end(); ++image)
        browser->document()->addResource(QTextDocument::ImageResource, image.key(), image.value());
    browser->setHtml(page.html);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(browser);
    layout->addWidget(buttons);
    // A row of diagrams has the same width in any font.
    constexpr QSize roomForDiagrams{720, 640};
    resize((QSize(40, 38) * fontMetrics().height())
               .expandedTo(roomForDiagrams)
               .boundedTo(screen()->availableSize() * 0.9));
}

} // namespace wuzi
