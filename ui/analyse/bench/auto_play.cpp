#include "ui/analyse/bench/auto_play.h"

#include "ui/analyse/bench/workbench.h"
#include "ui/kit/buttons.h"
#include "ui/kit/widget_style.h"

#include <QMenu>
#include <QScopedValueRollback>
#include <QSettings>

namespace wuzi {
namespace {

constexpr const char* paceKey = "study/stepMilliseconds";
constexpr std::array pacesInMilliseconds{250, 500, 1000, 2000, 3000, 5000, 10'000};

QString paceText(std::chrono::milliseconds pace)
{
    return AutoPlay::tr("%L1 s a move").arg(std::chrono::duration<double>(pace).count());
}

} // namespace

AutoPlay::AutoPlay(BoardPlace& owner, Tabs& tabs, Workbench& bench)
    : AnalyseFeature(owner, tabs),
      m_button(makeButton(Command::AutoPlay, Icon::Play)),
      m_paceButton(sideButton(&owner))
{
    const auto toggle = [this] {
        // At the end of the line, it is played again.
        if (!m_timer.isActive() && model().nextNode() == NodeId::None)
            model().goTo(NodeId::Root);
        setRunning(!m_timer.isActive());
    };
    bind(Command::AutoPlay,
         {toggle, [this] { return !model().record().isUnplayed(); }, [this] { return m_timer.isActive(); }});
    setButtonText(m_button, {});
    setButtonKind(m_paceButton, ButtonKind::Quiet);
    m_paceButton->hide();
    bench.footer().insertWidget(bench.footer().count() - 4, m_paceButton);
    bench.footer().insertWidget(bench.footer().count() - 4, m_button);

    auto* menu = new QMenu(m_paceButton);
    dropDownFrom(m_paceButton, menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const int each : pacesInMilliseconds) {
            QAction* entry = menu->addAction(paceText(std::chrono::milliseconds(each)), this, [this, each] {
                settings().setValue(paceKey, each);
                setRunning(m_timer.isActive());
            });
            entry->setCheckable(true);
            entry->setChecked(each == pace().count());
        }
    });

    connect(&m_timer, &QTimer::timeout, this, &AutoPlay::step);
    const auto stop = [this] {
        if (m_timer.isActive() && !m_isStepping)
            setRunning(false);
    };
    connect(&model(), &GameModel::changed, this, stop);
    connect(&owner, &Place::left, this, stop);
}

void AutoPlay::updateTexts()
{
    m_button->setAccessibleName(withoutMenuMarkup(CommandRow::tr(CommandRow::of(Command::AutoPlay).text)));
    m_paceButton->setText(paceText(pace()));
}

std::chrono::milliseconds AutoPlay::pace() const
{
    return std::chrono::milliseconds(std::clamp(settings().value(paceKey, 1000).toInt(),
                                                pacesInMilliseconds.front(), pacesInMilliseconds.back()));
}

void AutoPlay::setRunning(bool isRunning)
{
    if (isRunning)
        m_timer.start(pace());
    else
        m_timer.stop();
    if (!isRunning && m_paceButton->hasFocus())
        place().takeFocus();
    m_paceButton->setVisible(isRunning);
    setButtonIcon(m_button, isRunning ? Icon::Pause : Icon::Play);
    updateTexts();
    shell().refresh();
}

void AutoPlay::step()
{
    const QScopedValueRollback stepping(m_isStepping, true);
    shell().run(Command::NextMove);
    if (!shell().isPossible(Command::NextMove))
        setRunning(false);
}

} // namespace wuzi
