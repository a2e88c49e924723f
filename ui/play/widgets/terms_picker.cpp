#include "ui/play/widgets/terms_picker.h"

#include "core/game/opening_wording.h"
#include "core/text/wording.h"
#include "ui/kit/theme.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>

namespace wuzi {
namespace {

using namespace std::chrono_literals;

struct RulePreset {
    Variant variant;
    OpeningChoice opening;

    bool operator==(const RulePreset&) const = default;
};

/// Casual, with fouls, and the tournaments of Gomoku and of Renju.
constexpr std::array rulePresets{RulePreset{}, RulePreset{{Rule::Renju}, {}},
                                 RulePreset{{Rule::Standard}, {Protocol::Swap2}},
                                 RulePreset{{Rule::Renju}, {Protocol::Taraguchi}}};
constexpr int firstTournament = 2;
constexpr std::array clockPresets{TimeControl{}, TimeControl{3min, 2s}, TimeControl{5min, 3s},
                                  TimeControl{10min, 5s}};

/// -1 if it is not there.
template <typename Range, typename Value>
int presetOf(const Range& presets, const Value& value)
{
    const auto found = std::ranges::find(presets, value);
    return found == presets.end() ? -1 : static_cast<int>(found - presets.begin());
}

} // namespace

TermsPicker::TermsPicker(GameSetup& setup, bool offersRules, QWidget* parent)
    : QWidget(parent), m_setup(setup), m_offersRules(offersRules)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacingStep);
    const auto usePreset = [this](int index) {
        m_setup.variant = rulePresets.at(index).variant;
        m_setup.opening = rulePresets.at(index).opening;
    };
    m_kinds = addRow(tr("Rules"), {tr("Casual"), tr("With fouls"), tr("Tournament")}, usePreset);
    m_tournaments = addRow(tr("Tournament"), {tr("Gomoku club"), tr("Renju club")},
                           [usePreset](int index) { usePreset(firstTournament + index); });
    m_otherRules = addBoldLine("otherRules");
    m_ruleSummary = quietLabel(this);
    column->addWidget(m_ruleSummary);
    QStringList times{tr("No clock")};
    for (const TimeControl& clock : std::span(clockPresets).subspan(1))
        times << Wording::duration(clock.main);
    m_clocks = addRow(tr("Clock"), times, [this](int index) { m_setup.clock = clockPresets.at(index); });
    m_clockSummary = quietLabel(this);
    column->addWidget(m_clockSummary);
    m_otherClock = addBoldLine("otherClock");
}

QLabel* TermsPicker::addBoldLine(const QString& objectName)
{
    QLabel* line = plainLabel(this);
    line->setObjectName(objectName);
    QFont bold;
    bold.setBold(true);
    line->setFont(bold);
    layout()->addWidget(line);
    return line;
}

Segments* TermsPicker::addRow(const QString& name, const QStringList& texts,
                              const std::function<void(int)>& choose)
{
    auto* row = new Segments(name, texts, this);
    layout()->addWidget(row);
    connect(row, &Segments::chosen, this, [this, choose](int index) {
        choose(index);
        emit changed();
    });
    return row;
}

void TermsPicker::showSetup(bool offersClock)
{
    const int preset = presetOf(rulePresets, RulePreset{m_setup.variant, m_setup.opening});
    const bool isTournament = preset >= firstTournament;
    m_kinds->setCurrent(std::min(preset, firstTournament));
    m_kinds->setVisible(m_offersRules);
    m_tournaments->setCurrent(preset - firstTournament);
    m_tournaments->setVisible(m_offersRules && isTournament);
    QStringList facts{Wording::variant(m_setup.variant)};
    if (m_setup.opening != OpeningChoice())
        facts << OpeningWording::name(m_setup.opening);
    const QString summary = Wording::ruleSummary(m_setup.variant.rule);
    m_ruleSummary->setText(isTournament ? summary + u'\n' + facts.join(" · ") : summary);
    m_ruleSummary->setToolTip(OpeningWording::summary(m_setup.opening));
    m_ruleSummary->setVisible(m_offersRules);
    m_otherRules->setText(tr("Custom rules: %1").arg(facts.join(" · ")));
    m_otherRules->setVisible(m_offersRules && preset < 0);
    const int clock = presetOf(clockPresets, m_setup.clock);
    m_clocks->setCurrent(clock);
    m_clocks->setVisible(offersClock || isTournament || !m_setup.clock.isNone());
    m_clockSummary->setText(Wording::timeControl(m_setup.clock));
    m_clockSummary->setVisible(clock > 0);
    m_otherClock->setText(tr("Custom clock: %1").arg(m_clockSummary->text()));
    m_otherClock->setVisible(clock < 0);
}

} // namespace wuzi
