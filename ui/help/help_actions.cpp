#include "ui/help/help_actions.h"

#include "ui/help/command_list.h"
#include "ui/help/rules_page.h"

#include <QMessageBox>

namespace wuzi {
namespace {

QString keyRow(const QString& keys, const QString& effect)
{
    return QString("<tr><td width=190><b>%1</b></td><td>%2</td></tr>")
        .arg(keys.toHtmlEscaped(), effect.toHtmlEscaped());
}

QString shortcutRows()
{
    QString rows;
    for (const CommandRow& row : CommandRow::all()) {
        if (row.keys)
            rows += keyRow(QKeySequence::listToString(row.shortcuts(), QKeySequence::NativeText),
                           withoutMenuMarkup(CommandRow::tr(row.text)));
    }
    return rows;
}

} // namespace

HelpActions::HelpActions(Shell& shell, const BoardWidget& board) : Feature(shell)
{
    bind(Command::Rules, {[this, &board] {
             openDialog(new HelpDialog(
                 RulesPage::make(board.boardStyle().theme, window().devicePixelRatioF()), &window()));
         }});
    bind(Command::FindCommand, {[&shell] { openDialog(new CommandList(shell)); }});
    for (const CommandRow& row : CommandRow::all()) {
        if (row.has(CommandRow::OpensList))
            bind(row.command, {[&shell, &row] { openDialog(new CommandList(shell, row.menu)); }});
    }
    bind(Command::Keys, {[this] { openDialog(new HelpDialog(keysPage(), &window())); }});
    bind(Command::About, {[this] { showAbout(); }});
    shell.action(Command::About)->setMenuRole(QAction::AboutRole);
}

HelpPage HelpActions::keysPage()
{
    const QString boardRows =
        keyRow(tr("Arrow keys"), tr("Move the cursor; with Shift, four points at a time")) +
        keyRow(tr("Enter or Space"), tr("Place a stone at the cursor")) +
        keyRow(tr("h8, then Enter"), tr("Place a stone on the point typed")) +
        keyRow("Esc", tr("Clear what was typed, close a notice, or go back to the board")) +
        keyRow("Tab", tr("Go to the next panel or button")) +
        keyRow(tr("Alt and a letter"), tr("Open the menu with that letter underlined"));
    const QString section = "<h2>%1</h2><table cellpadding=3>%2</table>";
    return {tr("Keys"),
            section.arg(tr("On the board"), boardRows) + section.arg(tr("Commands"), shortcutRows())};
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
