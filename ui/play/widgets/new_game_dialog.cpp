#include "ui/play/widgets/new_game_dialog.h"

#include "core/game/opening_wording.h"
#include "core/match/engine_player.h"
#include "core/text/wording.h"
#include "ui/kit/tenths_box.h"
#include "ui/kit/widget_style.h"
#include "ui/play/widgets/clock_editor.h"
#include "ui/play/widgets/player_box.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace wuzi {
namespace {

using FractionalSeconds = std::chrono::duration<double>;

/// Casual, Gomoku tournament and Renju tournament.
std::array<GameSetup, 3> gamePresets()
{
    using namespace std::chrono_literals;
    return {GameSetup(),
            {.variant = {Rule::Standard}, .opening = {Protocol::Swap2}, .clock = {10min, 5s}},
            {.variant = {Rule::Renju}, .opening = {Protocol::Taraguchi}, .clock = {10min, 5s}}};
}

} // namespace

NewGameDialog::NewGameDialog(const GameSetup& setup, QSettings& settings, QWidget* parent)
    : QDialog(parent),
      m_preset(new QComboBox(this)),
      m_summary(plainLabel(this)),
      m_black(new PlayerBox(KnownEngines(settings).names(), true, this)),
      m_white(new PlayerBox(KnownEngines(settings).names(), true, this)),
      m_swap(new QPushButton(tr("Swap &colours"), this)),
      m_seconds(new TenthsBox(this)),
      m_form(new QFormLayout(this)),
      m_rule(new QComboBox),
      m_size(new QSpinBox),
      m_opening(new QComboBox)
{
    setWindowTitle(tr("New game"));
    m_preset->addItems({tr("Casual"), tr("Gomoku tournament"), tr("Renju tournament"), tr("My own")});
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setFixedSize(fontMetrics().height() * 28, fontMetrics().lineSpacing() * 5);
    m_black->setChoice(setup.black);
    m_white->setChoice(setup.white);
    m_seconds->setRange(FractionalSeconds(ComputerSettings::minThinkingTime).count(),
                        FractionalSeconds(ComputerSettings::maxThinkingTime).count());
    m_seconds->setValue(FractionalSeconds(ComputerSettings::remembered(settings).thinkingTime).count());
    m_seconds->setSuffix(tr(" s a move"));
    m_swap->setAutoDefault(false);
    auto* unfold = new QCheckBox(tr("Show &details"), this);
    QWidget* details = makeDetails();
    details->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("&Start"), QDialogButtonBox::AcceptRole)->setDefault(true);

    m_form->setSizeConstraint(QLayout::SetFixedSize);
    m_form->addRow(tr("Kind of &game:"), m_preset);
    m_form->addRow(tr("&Black (moves first):"), m_black);
    m_form->addRow(tr("&White:"), m_white);
    m_form->addRow(QString(), m_swap);
    m_form->addRow(tr("&Thinks for:"), m_seconds);
    for (QWidget* row : QWidgetList{unfold, details, m_summary, buttons})
        m_form->addRow(row);
    alignLabels();

    connect(unfold, &QCheckBox::toggled, details, &QWidget::setVisible);
    connect(m_preset, &QComboBox::activated, this, [this, unfold](int index) {
        if (index < std::ssize(gamePresets()))
            showDetails(gamePresets()[index]);
        else
            unfold->setChecked(true);
    });
    for (QComboBox* box : {m_black, m_white})
        connect(box, &QComboBox::currentIndexChanged, this, &NewGameDialog::followChoices);
    connect(m_swap, &QPushButton::clicked, this, [this] {
        const PlayerChoice black = m_black->choice();
        m_black->setChoice(m_white->choice());
        m_white->setChoice(black);
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &settings] {
        ComputerSettings computer = ComputerSettings::remembered(settings);
        computer.thinkingTime =
            std::chrono::round<std::chrono::milliseconds>(FractionalSeconds(m_seconds->value()));
        computer.remember(settings);
        accept();
    });
    showDetails(setup);
}

QWidget* NewGameDialog::makeDetails()
{
    auto* details = new QWidget(this);
    for (const Rule rule : allRules)
        m_rule->addItem(Wording::rule(rule));
    m_size->setRange(minBoardSize, maxBoardSize);
    m_opening->setMaxVisibleItems(20);
    m_details = new QFormLayout(details);
    m_details->setContentsMargins({});
    m_details->addRow(tr("&Rule:"), m_rule);
    m_details->addRow(tr("Board si&ze:"), m_size);
    m_details->addRow(tr("&Opening:"), m_opening);
    m_clock = new ClockEditor(*m_details);
    connect(m_rule, &QComboBox::currentIndexChanged, this, &NewGameDialog::listOpenings);
    connect(m_size, &QSpinBox::valueChanged, this, &NewGameDialog::listOpenings);
    connect(m_opening, &QComboBox::currentIndexChanged, this, &NewGameDialog::followChoices);
    connect(m_clock, &ClockEditor::changed, this, &NewGameDialog::followChoices);
    return details;
}

/// The details are a form of their own, whose fields would otherwise begin elsewhere.
void NewGameDialog::alignLabels()
{
    QList<QLabel*> labels = findChildren<QLabel*>();
    labels.removeIf([](const QLabel* label) { return !label->buddy(); });
    int widest = 0;
    for (const QLabel* label : std::as_const(labels))
        widest = std::max(widest, label->sizeHint().width());
    for (QLabel* label : std::as_const(labels))
        label->setMinimumWidth(widest);
}

void NewGameDialog::hideVariant()
{
    for (QWidget* field : QWidgetList{m_rule, m_size, m_opening})
        m_details->setRowVisible(field, false);
    for (QWidget* field : QWidgetList{m_preset, m_summary})
        m_form->setRowVisible(field, false);
}

void NewGameDialog::replacePlayers(const QList<std::pair<QString, QWidget*>>& rows)
{
    for (QWidget* field : QWidgetList{m_black, m_white, m_swap})
        m_form->setRowVisible(field, false);
    QWidget* previous = m_preset;
    for (int row = 1; const auto& [label, field] : rows) {
        m_form->insertRow(row++, label, field);
        setTabOrder(std::exchange(previous, field), field);
    }
    alignLabels();
}

GameSetup NewGameDialog::setup() const
{
    return {{allRules.at(m_rule->currentIndex()), m_size->value()},
            m_black->choice(),
            m_white->choice(),
            OpeningChoice::parse(m_opening->currentData().toString()).value_or(OpeningChoice()),
            m_clock->control()};
}

void NewGameDialog::showDetails(const GameSetup& setup)
{
    m_rule->setCurrentIndex(static_cast<int>(setup.variant.rule));
    m_size->setValue(setup.variant.size);
    listOpenings();
    m_opening->setCurrentIndex(std::max(0, m_opening->findData(setup.opening.toString())));
    m_clock->setControl(setup.clock);
    followChoices();
}

void NewGameDialog::listOpenings()
{
    const int onlySize = traitsOf(setup().variant.rule).onlySize;
    m_size->setEnabled(onlySize == 0);
    if (onlySize > 0)
        m_size->setValue(onlySize);
    const GameSetup chosen = setup();
    {
        const QSignalBlocker quiet(m_opening);
        m_opening->clear();
        for (const OpeningChoice& choice : OpeningChoice::all()) {
            if (choice.fits(chosen.variant))
                m_opening->addItem(OpeningWording::name(choice), choice.toString());
        }
        m_opening->setCurrentIndex(std::max(0, m_opening->findData(chosen.opening.toString())));
    }
    followChoices();
}

void NewGameDialog::followChoices()
{
    GameSetup chosen = setup();
    m_form->setRowVisible(m_seconds,
                          chosen.clock.isNone() && (chosen.black.takesTime() || chosen.white.takesTime()));

    QStringList facts{Wording::variant(chosen.variant)};
    QStringList sentences{Wording::ruleSummary(chosen.variant.rule)};
    if (chosen.opening != OpeningChoice()) {
        facts << OpeningWording::name(chosen.opening);
        sentences << OpeningWording::summary(chosen.opening);
    }
    facts << Wording::timeControl(chosen.clock);
    m_summary->setText(facts.join(" · ") + u'\n' + sentences.join(u'\n'));
    m_preset->setAccessibleDescription(m_summary->text());

    chosen.black = chosen.white = {};
    const auto presets = gamePresets();
    m_preset->setCurrentIndex(static_cast<int>(std::ranges::find(presets, chosen) - presets.begin()));
}

} // namespace wuzi
