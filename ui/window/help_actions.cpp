#include "ui/window/help_actions.h"

#include "ui/window/rules_page.h"

#include <QMenuBar>
#include <QMessageBox>

namespace wuzi {
namespace {

QString keyRow(const QString& keys, const QString& effect)
{
    return QString("<tr><td width=190><b>%1</b></td><td>%2</td></tr>")
        .arg(keys.toHtmlEscaped(), effect.toHtmlEscaped());
}

/// Read from the menus themselves, so that the page cannot go out of date.
QString shortcutRows(const QList<QAction*>& actions)
{
    QString rows;
    for (const QAction* action : actions) {
        if (action->menu())
            rows += shortcutRows(action->menu()->actions());
        else if (!action->shortcuts().isEmpty())
            rows += keyRow(QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText),
                           action->iconText());
    }
    return rows;
}

} // namespace

HelpActions::HelpActions(const WindowParts& parts) : Feature(parts)
{
    QMenu* menu = menus().help;
    addAction(menu, QT_TR_NOOP("&Rules"), {Qt::Key_F1}, [this] {
        openDialog(new HelpDialog(RulesPage::make(board().boardStyle().theme, window().devicePixelRatioF()),
                                  &window()));
    });
    addAction(menu, QT_TR_NOOP("&Keys"), {{"Shift+F1"}},
              [this] { openDialog(new HelpDialog(keysPage(), &window())); });
    addAction(menu, QT_TR_NOOP("&About Wuzi"), {}, [this] { showAbout(); })->setMenuRole(QAction::AboutRole);
}

HelpPage HelpActions::keysPage() const
{
    const QString boardRows =
        keyRow(tr("Arrow keys"), tr("Move the cursor; with Shift, four points at a time")) +
        keyRow(tr("Enter or Space"), tr("Place a stone at the cursor")) +
        keyRow(tr("h8, then Enter"), tr("Place a stone on the point typed")) +
        keyRow("Esc", tr("Clear what was typed, close a notice, or go back to the board")) +
        keyRow("Tab", tr("Go to the next panel or button")) +
        keyRow(tr("Alt and a letter"), tr("Open the menu with that letter underlined"));
    const QString section = "<h2>%1</h2><table cellpadding=3>%2</table>";
    return {tr("Keys"), section.arg(tr("On the board"), boardRows) +
                            section.arg(tr("Commands"), shortcutRows(window().menuBar()->actions()))};
}

void HelpActions::showAbout()
{
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, tr("About Wuzi"),
                        "<h2>" + tr("Wuzi %1").arg(WUZI_VERSION) + "</h2>", QMessageBox::Close, &window());
    box->setIconPixmap(window().windowIcon().pixmap(64));
    box->setInformativeText(
        tr("Gomoku and Renju for the desktop.\nFree software under the MIT licence, built with Qt %1.")
            .arg(qVersion()));
    openDialog(box);
}

} // namespace wuzi
