#include "ui/place/shell.h"

#include "core/record/move_text.h"
#include "ui/kit/widget_style.h"

#include <QMenuBar>

namespace wuzi {

Shell::Shell(QMainWindow& window, Workspace& workspace, MessageBar& messages)
    : QObject(&window), m_window(window), m_workspace(workspace), m_messages(messages)
{
    connect(&messages, &MessageBar::workChanged, this, &Shell::refresh);
    for (const CommandRow& row : CommandRow::all()) {
        m_entries.push_back({makeAction(row)});
        if (row.has(CommandRow::BeginsGroup))
            menu(row.menu)->addSeparator();
        if (row.menu != Command::None && !row.has(CommandRow::OnlyListed))
            menu(row.menu)->addAction(action(row.command));
        else if (row.menu == Command::None && row.has(CommandRow::IsMenu))
            window.menuBar()->addAction(action(row.command));
        else if (!row.has(CommandRow::YieldsKey))
            window.addAction(action(row.command));
    }
}

QAction* Shell::makeAction(const CommandRow& row)
{
    if (row.has(CommandRow::IsMenu))
        return (new QMenu(&m_window))->menuAction();
    auto* made = new QAction(this);
    made->setShortcuts(row.shortcuts());
    if (row.has(CommandRow::YieldsKey))
        made->setShortcutContext(Qt::WidgetShortcut);
    if (!row.setting) {
        connect(made, &QAction::triggered, this, [this, &row] { run(row.command); });
        return made;
    }
    made->setCheckable(true);
    made->setChecked(isOn(row.command));
    connect(made, &QAction::toggled, this, [this, &row](bool isChecked) {
        settings().setValue(row.setting, isChecked);
        emit settingChanged(row.command, isChecked);
    });
    return made;
}

void Shell::show(Place& place)
{
    if (!isOpen(&place) || m_isShutDown)
        return;
    ++m_showCount;
    if (&place != m_front) {
        Place* left = std::exchange(m_front, &place);
        if (left && !left->isDetour())
            m_previous = left;
        m_messages.keepNoticesIn(&place.noticeColumn());
        // The focus moves first, or hiding would pass it along the widgets that are left.
        place.show();
        place.takeFocus();
        if (left) {
            left->hide();
            left->depart();
        }
        m_messages.say(place.remark());
        // At once, so that the place is never painted with another's buttons.
        showAll();
        place.arrive();
    }
    refresh();
}

void Shell::goBack()
{
    if (m_previous)
        show(*m_previous);
}

void Shell::confineTo(Place* place)
{
    if (place == m_onlyPlace || !m_front)
        return;
    m_onlyPlace = place;
    m_refusal.close();
    show(place ? *place : *m_front);
}

void Shell::ifOpen(const Place& place, const std::function<void()>& enter)
{
    if (isOpen(&place))
        enter();
    else
        m_refusal.show(whyClosed());
}

QString Shell::whyClosed()
{
    return tr("That has to wait until the game with your friend is over.");
}

void Shell::bind(Command command, Binding binding, const Place* owner, const Place* from)
{
    std::vector<Bound>& bindings = m_entries[static_cast<std::size_t>(command)].bindings;
    Q_ASSERT(binding.holdsWhile || std::ranges::none_of(bindings, [&](const Bound& each) {
                 return each.from == from && !each.holdsWhile;
             }));
    if (binding.isChecked)
        action(command)->setCheckable(true);
    const auto place = binding.holdsWhile ? bindings.begin() : bindings.end();
    bindings.insert(place, {std::move(binding), owner, from});
}

const Shell::Bound* Shell::bindingOf(Command command) const
{
    const std::vector<Bound>& bindings = entry(command).bindings;
    auto found = std::ranges::find_if(bindings, [this](const Bound& each) {
        return each.from == m_front && (!each.holdsWhile || each.holdsWhile());
    });
    if (found == bindings.end())
        found = std::ranges::find(bindings, nullptr, &Bound::from);
    return found == bindings.end() ? nullptr : &*found;
}

const Place* Shell::ownerOf(Command command) const
{
    const Bound* binding = bindingOf(command);
    return binding ? binding->owner : nullptr;
}

const Place* Shell::otherPlaceFor(Command command) const
{
    const std::vector<Bound>& bindings = entry(command).bindings;
    const bool isBoundHere = std::ranges::any_of(
        bindings, [this](const Bound& each) { return !each.from || each.from == m_front; });
    return isBoundHere || bindings.empty() ? nullptr : bindings.back().from;
}

bool Shell::isPossible(Command command) const
{
    const Bound* binding = bindingOf(command);
    // Most menus and settings need no binding.
    if (!binding)
        return entry(command).bindings.empty();
    return isOpen(binding->owner) && (!binding->isPossible || binding->isPossible());
}

bool Shell::isOn(Command command) const
{
    if (const CommandRow& row = CommandRow::of(command); row.setting)
        return settings().value(row.setting, row.has(CommandRow::IsOnAtFirst)).toBool();
    const Bound* binding = bindingOf(command);
    return binding && binding->isChecked && binding->isChecked();
}

void Shell::run(Command command, const QString& argument)
{
    const Bound* binding = isPossible(command) ? bindingOf(command) : nullptr;
    if (binding && binding->runWith)
        binding->runWith(argument);
    else if (binding && binding->run)
        binding->run();
    refresh();
}

void Shell::runUnlessOn(Command command, const QString& argument)
{
    if (!isOn(command))
        run(command, argument);
}

void Shell::refresh()
{
    if (!std::exchange(m_isRefreshDue, true))
        QMetaObject::invokeMethod(this, &Shell::showAll, Qt::QueuedConnection);
}

void Shell::showAll()
{
    m_isRefreshDue = false;
    if (!m_front)
        return;
    for (const CommandRow& row : CommandRow::all())
        showState(row, m_entries[static_cast<std::size_t>(row.command)]);
    // Qt takes "[*]" in a title for its own placeholder, unless it is doubled.
    const QString name = printable(m_front->fileName()).replace("[*]", "[*][*]");
    m_window.setWindowTitle(name.isEmpty() ? tr("Wuzi") : tr("%1[*] – Wuzi").arg(name));
    m_window.setWindowModified(!name.isEmpty() && m_front->isModified());
}

void Shell::showState(const CommandRow& row, Entry& shown)
{
    if (const bool isEnabled = isPossible(row.command); isEnabled != shown.isEnabled) {
        shown.isEnabled = isEnabled;
        shown.action->setEnabled(isEnabled);
    }
    // Another running copy can change a setting too.
    shown.action->setChecked(isOn(row.command));

    const Bound* binding = bindingOf(row.command);
    const QString ownText = binding && binding->text ? binding->text() : QString();
    const QString buttonText = binding && binding->buttonText ? binding->buttonText() : QString();
    const QString text = ownText.isEmpty() ? shown.text : ownText;
    shown.action->setText(text);
    shown.action->setIconText(buttonText.isEmpty() ? withoutMenuMarkup(text) : buttonText);
}

void Shell::shutDown()
{
    m_isShutDown = true;
    m_front = nullptr;
    m_messages.keepNoticesIn(nullptr);
}

void Shell::retranslate()
{
    for (const CommandRow& row : CommandRow::all())
        m_entries[static_cast<std::size_t>(row.command)].text = CommandRow::tr(row.text);
    emit retranslated();
    showAll();
}

} // namespace wuzi
