#include "ui/analyse/record/tab_strip.h"

#include "core/record/move_text.h"
#include "ui/kit/buttons.h"
#include "ui/kit/elision.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTabBar>

namespace wuzi {

TabStrip::TabStrip(BoardPlace& owner, Tabs& tabs)
    : AnalyseFeature(owner, tabs),
      m_row(new QWidget(&owner)),
      m_bar(new QTabBar(m_row)),
      m_switch(new Segments({}, QStringList(2), m_row))
{
    m_bar->setObjectName("tabs");
    m_bar->setExpanding(false);
    m_bar->setDrawBase(false);
    m_bar->setTabsClosable(true);
    m_bar->setMovable(true);
    m_bar->setElideMode(Qt::ElideNone);
    m_bar->setFocusPolicy(Qt::NoFocus);
    m_bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_switch->setObjectName("browsing");
    setTextSize(m_row, TextSize::Small);
    auto* layout = new QHBoxLayout(m_row);
    layout->setContentsMargins({});
    layout->addWidget(m_bar, 1);
    layout->addWidget(m_switch);

    bindCommands();
    connect(m_bar, &QTabBar::currentChanged, this, [this, &tabs](int index) {
        tabs.show(index);
        showTabs();
    });
    connect(m_bar, &QTabBar::tabCloseRequested, this, &TabStrip::close, Qt::QueuedConnection);
    connect(m_bar, &QTabBar::tabMoved, &tabs, &Tabs::move);
    connect(m_switch, &Segments::chosen, this, [this](int index) { setBrowsing(index == 1); });
    connect(&tabs, &Tabs::changed, this, &TabStrip::showTabs);
    // A game's tab bears the names of its players.
    connect(&model(), &GameModel::recordChanged, this, [this] {
        if (place().isRefereed() && place().isInFront())
            showTabs();
    });
    connect(&owner, &Place::entered, this, &TabStrip::showTabs);
}

void TabStrip::addButton(QWidget* button)
{
    static_cast<QBoxLayout*>(m_row->layout())->insertWidget(1, button);
}

void TabStrip::bindCommands()
{
    const auto hasSeveral = [this] { return tabs().count() > 1; };
    for (const auto& [command, step] : {std::pair{Command::NextTab, 1}, {Command::PreviousTab, -1}}) {
        const auto turn = [this, by = step] {
            tabs().show((tabs().indexOf(&document()) + by + tabs().count()) % tabs().count());
        };
        bind(command, {turn, hasSeveral});
    }
    bind(Command::Close, {[this] { close(tabs().indexOf(&document())); }});
    const auto closeOthers = [this] {
        for (int index = tabs().count() - 1; index >= 0; --index) {
            if (index != tabs().indexOf(&document()))
                close(index);
        }
    };
    bind(Command::CloseOthers, {closeOthers, hasSeveral});
    bind(Command::Browse, {.run = [this] { setBrowsing(!document().isBrowsing()); },
                           .isChecked = [this] { return document().isBrowsing(); }});
}

void TabStrip::close(int index)
{
    if (index < tabs().count() && !tabs().close(index))
        m_refusal.show(
            tr("“%1” stays open, because its edits cannot be backed up. Save or discard them first.")
                .arg(printable(tabs().at(index).name())));
}

void TabStrip::setBrowsing(bool isBrowsing)
{
    if (isBrowsing == document().isBrowsing())
        return;
    document().setBrowsing(isBrowsing);
    place().say(isBrowsing ? tr("Browse: new moves are only tried.") : tr("Record: new moves are added."));
}

void TabStrip::updateTexts()
{
    m_bar->setAccessibleName(tr("Open records"));
    m_switch->button(0)->setText(tr("Record", "a switch: new moves are added"));
    m_switch->button(1)->setText(tr("Browse"));
    m_switch->setToolTip(shell().action(Command::Browse)->shortcut().toString(QKeySequence::NativeText));
    showTabs();
}

void TabStrip::showTabs()
{
    const QSignalBlocker quiet(m_bar);
    while (m_bar->count() > tabs().count())
        m_bar->removeTab(m_bar->count() - 1);
    const QFontMetrics metrics = m_bar->fontMetrics();
    for (int index = 0; index < tabs().count(); ++index) {
        const StoredTab tab = tabs().at(index);
        QString text = elided(metrics, printable(tab.name()), Qt::ElideMiddle, 14 * metrics.height())
                           .replace(u'&', "&&");
        if (tab.isModified)
            text += u'*';
        if (index == m_bar->count())
            m_bar->addTab(text);
        m_bar->setTabText(index, text);
        // A tool tip is taken for markup if it looks like any.
        m_bar->setTabToolTip(
            index,
            "<nobr>" +
                printable(tab.source.path.isEmpty() ? tab.name() : QDir::toNativeSeparators(tab.source.path))
                    .toHtmlEscaped() +
                "</nobr>");
    }
    m_bar->setCurrentIndex(tabs().indexOf(&document()));
    m_switch->setCurrent(document().isBrowsing() ? 1 : 0);
}

} // namespace wuzi
