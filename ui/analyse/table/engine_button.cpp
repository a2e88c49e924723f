#include "ui/analyse/table/engine_button.h"

#include "core/client/engine_player.h"
#include "core/preparation/finding_wording.h"
#include "ui/analyse/table/analysis_mode.h"
#include "ui/kit/buttons.h"

#include <QMenu>

namespace wuzi {
namespace {

constexpr std::array lineCounts{1, 2, 3, 5, 8, 10, 15, 20};

} // namespace

EngineButton::EngineButton(Shell& shell, AnalysisMode& analysis, QPushButton* toggle, QWidget* parent)
    : QWidget(parent), m_shell(shell), m_analysis(analysis), m_toggle(toggle)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(m_toggle);
    m_arrow = sideButton(this);
    row->addWidget(m_arrow);
    m_arrow->setObjectName("engines");
    setButtonIcon(m_arrow, Icon::Down);
    auto* menu = new QMenu(m_arrow);
    dropDownFrom(m_arrow, menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fill(*menu); });
}

void EngineButton::showState()
{
    const QStringList texts{tr("Analyse"), tr("Stop", "analysing")};
    setButtonText(m_toggle, texts[m_analysis.isOn() ? 1 : 0]);
    const QFontMetrics metrics = m_toggle->fontMetrics();
    m_toggle->setMinimumWidth(
        std::max(metrics.horizontalAdvance(texts[0]), metrics.horizontalAdvance(texts[1])) +
        2 * metrics.height());
    m_arrow->setFixedWidth(2 * metrics.height());
    for (QPushButton* button : {m_toggle, m_arrow})
        setButtonKind(button, m_analysis.isOn() ? ButtonKind::Plain : ButtonKind::Main);
    QStringList names = m_analysis.engines();
    std::ranges::transform(names, names.begin(), FindingWording::source);
    m_arrow->setAccessibleName(tr("Engines: %1").arg(names.join(", ")));
    m_arrow->setToolTip("<nobr>" + m_arrow->accessibleName().toHtmlEscaped() + "</nobr>");
}

void EngineButton::fill(QMenu& menu)
{
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>());
    const QStringList known = KnownEngines(m_shell.settings()).names();
    for (const QString& name : QStringList{QString()} + known) {
        QAction* entry = menu.addAction(FindingWording::source(name).replace(u'&', "&&"), this,
                                        [this, name] { m_analysis.toggleEngine(name); });
        entry->setCheckable(true);
        entry->setChecked(m_analysis.engines().contains(name));
    }
    menu.addSeparator();
    QMenu* lines = menu.addMenu(tr("&Lines to show"));
    for (const int count : lineCounts) {
        QAction* entry =
            lines->addAction(QString::number(count), this, [this, count] { m_analysis.setLineCount(count); });
        entry->setCheckable(true);
        entry->setChecked(count == m_analysis.lineCount());
    }
    menu.addAction(m_shell.action(Command::AddEngine));
    if (!known.isEmpty())
        menu.addAction(m_shell.action(Command::EngineSettingsMenu));
}

} // namespace wuzi
