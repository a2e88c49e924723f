#include "ui/help/command_list.h"

#include "ui/help/command_words.h"
#include "ui/kit/widget_style.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

#include <algorithm>

namespace wuzi {
namespace {

enum Column : std::uint8_t { NameColumn, MenuColumn, KeyColumn };

/// A menu that a feature fills, such as that of recent files, counts as one command.
bool isListed(const CommandRow& row)
{
    return row.menu != Command::None && !row.has(CommandRow::OpensList) &&
           (!row.has(CommandRow::IsMenu) ||
            std::ranges::find(CommandRow::all(), row.command, &CommandRow::menu) == CommandRow::all().end());
}

bool liesIn(Command command, Command menu)
{
    return command == menu || (command != Command::None && liesIn(CommandRow::of(command).menu, menu));
}

QString tableName(Command command)
{
    return withoutMenuMarkup(CommandRow::tr(CommandRow::of(command).text));
}

enum Fit : std::uint8_t { Exact, InName, Loose };
constexpr std::size_t fitCount = 3;

std::optional<Fit> fitOf(const CommandRow& row, const QStringList& cells, const QStringList& words)
{
    // The English name counts in every language, for those whose keyboard types no other.
    const QStringList names{cells[NameColumn], tableName(row.command), withoutMenuMarkup(row.text)};
    const QStringList all = names + cells.mid(KeyColumn) + CommandWords::of(row.command);
    const auto matches = [&](const QStringList& texts) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return !texts.filter(word, Qt::CaseInsensitive).isEmpty(); });
    };
    if (all.contains(words.join(u' '), Qt::CaseInsensitive))
        return Exact;
    if (matches(names))
        return InName;
    return matches(all + cells) ? std::optional(Loose) : std::nullopt;
}

} // namespace

CommandList::CommandList(Shell& shell, Command menu)
    : QDialog(&shell.window()),
      m_shell(shell),
      m_menu(menu),
      m_search(new QLineEdit(this)),
      m_list(new QTreeWidget(this)),
      m_remark(quietLabel(this))
{
    setWindowTitle(tableName(Command::FindCommand));
    m_search->setPlaceholderText(tr("Type a word to search all commands"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->installEventFilter(this);
    m_list->setHeaderLabels({tr("Command"), tr("Belongs to"), tr("Shortcut")});
    m_list->setAccessibleName(tr("Commands"));
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_search);
    column->addWidget(m_list, 1);
    column->addWidget(m_remark);
    resize((QSize(46, 28) * fontMetrics().height()).boundedTo(shell.window().size()));

    connect(m_search, &QLineEdit::textChanged, this, &CommandList::fill);
    connect(m_search, &QLineEdit::returnPressed, this, &CommandList::runChosen);
    connect(m_list, &QTreeWidget::itemActivated, this, &CommandList::runChosen);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] {
        const QString obstacle = chosen() ? obstacleTo(*chosen()) : tr("No command has those words.");
        m_remark->setText(obstacle.isEmpty() ? tr("Press Enter or double-click to run it.") : obstacle);
    });
    fill();
}

void CommandList::fill()
{
    const QStringList words = m_search->text()
                                  .normalized(QString::NormalizationForm_KC)
                                  .replace(u'\'', u'’')
                                  .split(u' ', Qt::SkipEmptyParts);
    // Within each degree of fit, what can be done now comes first.
    std::array<QList<QTreeWidgetItem*>, 2 * fitCount> ranks;
    for (const CommandRow& row : CommandRow::all()) {
        if (!isListed(row) || (words.isEmpty() && !liesIn(row.command, m_menu)))
            continue;
        const QString name = withoutMenuMarkup(m_shell.action(row.command)->text());
        const QStringList cells{name, tableName(row.menu),
                                QKeySequence::listToString(row.shortcuts(), QKeySequence::NativeText)};
        // Whoever comes from a menu's "More" has just seen the rest of it.
        const bool wasSeen = m_menu != Command::None && !row.has(CommandRow::OnlyListed);
        const std::optional<Fit> fit = words.isEmpty() ? (wasSeen ? Loose : Exact) : fitOf(row, cells, words);
        if (!fit)
            continue;
        auto* item = new QTreeWidgetItem(cells);
        item->setData(NameColumn, Qt::UserRole, static_cast<int>(row.command));
        if (m_shell.isOn(row.command) && row.menu != Command::PlaceMenu)
            item->setText(NameColumn, tr("%1 (on)").arg(name));
        const QString obstacle = obstacleTo(row.command);
        item->setData(NameColumn, Qt::AccessibleDescriptionRole, obstacle);
        for (int column = 0; column < cells.size() && !obstacle.isEmpty(); ++column)
            item->setForeground(column, palette().brush(QPalette::Disabled, QPalette::Text));
        ranks.at(2 * *fit + (obstacle.isEmpty() ? 0 : 1)) << item;
    }
    m_list->clear();
    for (const QList<QTreeWidgetItem*>& items : ranks)
        m_list->addTopLevelItems(items);
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

std::optional<Command> CommandList::chosen() const
{
    const QTreeWidgetItem* item = m_list->currentItem();
    return item ? std::optional(static_cast<Command>(item->data(NameColumn, Qt::UserRole).toInt()))
                : std::nullopt;
}

QString CommandList::obstacleTo(Command command) const
{
    if (m_shell.isPossible(command))
        return {};
    const Place* elsewhere = m_shell.otherPlaceFor(command);
    if (!m_shell.isOpen(elsewhere ? elsewhere : m_shell.ownerOf(command)))
        return Shell::whyClosed();
    for (const CommandRow& way : CommandRow::all()) {
        if (elsewhere && way.menu == Command::PlaceMenu && m_shell.ownerOf(way.command) == elsewhere)
            return tr("This is done in “%1”.").arg(tableName(way.command));
    }
    return tr("This is not possible at the moment.");
}

void CommandList::runChosen()
{
    const std::optional<Command> command = chosen();
    if (!command || !m_shell.isPossible(*command))
        return;
    accept();
    if (QMenu* menu = m_shell.menu(*command)) {
        menu->popup(m_list->mapToGlobal(QPoint()));
    } else if (CommandRow::of(*command).setting) {
        m_shell.action(*command)->toggle();
        m_shell.front()->say((m_shell.isOn(*command) ? tr("Switched on: %1") : tr("Switched off: %1"))
                                 .arg(tableName(*command)));
    } else {
        m_shell.run(*command);
    }
}

bool CommandList::eventFilter(QObject* watched, QEvent* event)
{
    constexpr std::array listKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->type() == QEvent::KeyPress &&
        std::ranges::count(listKeys, static_cast<QKeyEvent*>(event)->key()) != 0)
        return QCoreApplication::sendEvent(m_list, event);
    return QDialog::eventFilter(watched, event);
}

} // namespace wuzi
