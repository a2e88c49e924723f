#include "ui/play/widgets/new_game_panel.h"

#include "core/client/engine_player.h"
#include "core/game/opening_wording.h"
#include "core/text/wording.h"
#include "ui/kit/tenths_box.h"
#include "ui/play/level_choice.h"
#include "ui/play/widgets/more_options.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QSettings>
#include <QSpinBox>
#include <QTimer>

namespace wuzi {
namespace {

using namespace std::chrono_literals;
using FractionalSeconds = std::chrono::duration<double>;

constexpr const char* portKey = "network/port";
/// Those below need privileges.
constexpr int firstFreePort = 1024;

struct RulePreset {
    Variant variant;
    OpeningChoice opening;

    bool operator==(const RulePreset&) const = default;
};

/// Casual, Gomoku club and Renju club.
constexpr std::array rulePresets{RulePreset{}, RulePreset{{Rule::Standard}, {Protocol::Swap2}},
                                 RulePreset{{Rule::Renju}, {Protocol::Taraguchi}}};
constexpr std::array clockPresets{TimeControl{}, TimeControl{3min, 2s}, TimeControl{5min, 3s},
                                  TimeControl{10min, 5s}};
constexpr std::array helpedColours{Stone::None, Stone::Black, Stone::White};
constexpr int takingTurns = 2;

/// Past the end if it is not there.
template <typename Range, typename Value>
int placeOf(const Range& range, const Value& value)
{
    return static_cast<int>(std::ranges::find(range, value) - range.begin());
}

} // namespace

NewGamePanel::NewGamePanel(GamePlan plan, Purpose purpose, Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_plan(std::move(plan)),
      m_purpose(purpose),
      m_settings(workspace.settings()),
      m_people(workspace.people())
{
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(spacingStep);
    auto* choices = new QScrollArea(this);
    m_column = scrollingColumn(*choices);
    whole->addWidget(choices, 1);

    addOpponents();
    addLevels();
    addNames();
    addFriend();
    addColours();
    addRulesAndClock();
    addAssistance();
    addMoreOptions();
    m_column->addStretch();
    addButtons();
    chooseOpponent(purpose == Purpose::Hosting ? Opponent::Friend : opponent());
}

NewGamePanel::Opponent NewGamePanel::opponent() const
{
    if (m_plan.setup.hasRemote())
        return Opponent::Friend;
    return m_plan.isBetweenPeople() ? Opponent::SecondPlayer : Opponent::Computer;
}

void NewGamePanel::chooseOpponent(Opponent opponent)
{
    if (opponent != this->opponent()) {
        const Stone own = m_plan.loneHuman();
        m_plan = {.setup = m_plan.setup};
        m_plan.setup.black = m_plan.setup.white = {};
        PlayerChoice& other = own == Stone::White ? m_plan.setup.black : m_plan.setup.white;
        if (opponent == Opponent::Computer)
            other = PlayerChoice::computer(m_people.lastLevel());
        else if (opponent == Opponent::Friend)
            other = PlayerChoice::remote();
        else
            seatLastPair();
    }
    showPlan();
}

void NewGamePanel::seatLastPair()
{
    const GameSetup setup = m_plan.setup;
    m_plan = GamePlan::lastPair(m_settings);
    m_plan.setup = setup;
    if (m_plan.blackName.isEmpty() && m_plan.whiteName.isEmpty())
        m_plan.blackName = m_people.nameOf(m_people.currentId());
}

net::Ticket NewGamePanel::ticket() const
{
    net::Ticket ticket = net::Ticket::forHost(m_plan.setup, QDateTime::currentDateTime());
    ticket.name = m_ownName->text();
    ticket.port = static_cast<quint16>(m_port->value());
    return ticket;
}

void NewGamePanel::focusInEvent(QFocusEvent* /*event*/)
{
    if (m_purpose == Purpose::Hosting)
        m_ownName->setFocus();
    else
        m_opponents->button(m_opponents->current())->setFocus();
}

void NewGamePanel::keyPressEvent(QKeyEvent* event)
{
    const int digit = event->text().toInt();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        accept();
    else if (event->key() == Qt::Key_Escape)
        emit cancelled();
    else if (m_levels->isVisible() && m_levels->button(digit - 1))
        m_levels->button(digit - 1)->click();
    // Anything else stops here, or it would be typed on the board.
}

Card* NewGamePanel::addCard(const QString& title)
{
    auto* card = new Card(m_column->parentWidget());
    card->column().addWidget(quietLabel(card, title));
    m_column->addWidget(card);
    return card;
}

Segments* NewGamePanel::addSegments(Card* card, const QString& name, const QStringList& texts,
                                    const std::function<void(int)>& choose)
{
    auto* segments = new Segments(name, texts, card);
    card->column().addWidget(segments);
    connect(segments, &Segments::chosen, this, [this, choose](int index) {
        choose(index);
        showPlan();
    });
    return segments;
}

void NewGamePanel::addOpponents()
{
    m_opponents = new Segments(tr("Opponent"), {tr("Computer"), tr("Two players"), tr("A friend")},
                               m_column->parentWidget());
    for (int index = 0; const Icon icon : {Icon::Computer, Icon::People, Icon::Network})
        setButtonIcon(m_opponents->button(index++), icon);
    if (m_purpose == Purpose::AnyGame)
        m_column->addWidget(plainLabel(this, TextSize::Heading, tr("New game")));
    m_column->addWidget(m_opponents);
    m_opponents->setVisible(m_purpose != Purpose::Hosting);
    m_opponents->button(static_cast<int>(Opponent::Friend))->setVisible(m_purpose != Purpose::FromPosition);
    connect(m_opponents, &Segments::chosen, this,
            [this](int index) { chooseOpponent(static_cast<Opponent>(index)); });
}

void NewGamePanel::addLevels()
{
    QStringList numbers;
    for (int level = PlayerChoice::minLevel; level <= PlayerChoice::maxLevel; ++level)
        numbers << QString::number(level);
    Card* card = addCard(tr("Level"));
    m_levels = addSegments(card, tr("Level"), numbers,
                           [this](int index) { chooseComputer(PlayerChoice::computer(index + 1)); });
    const QSet<int> beaten = m_people.beatenLevels();
    for (int level = PlayerChoice::minLevel; level <= PlayerChoice::maxLevel; ++level) {
        QAbstractButton* button = m_levels->button(level - 1);
        const QString name = Wording::numberedLevel(level);
        // The padding of eight buttons would not fit a narrow column.
        button->setMinimumWidth(1);
        button->setAccessibleName(beaten.contains(level) ? tr("%1, beaten").arg(name) : name);
        button->setAccessibleDescription(LevelChoice::style(level));
        button->setToolTip(button->accessibleName());
        if (beaten.contains(level))
            button->setText(button->text() + "✓");
    }
    m_levelName = plainLabel(card, TextSize::Heading);
    m_levelStyle = quietLabel(card);
    card->column().addWidget(m_levelName);
    card->column().addWidget(m_levelStyle);
    m_follows = new QCheckBox(tr("Match my strength"), card);
    card->column().addWidget(m_follows);
    connect(m_follows, &QCheckBox::clicked, this, [this](bool follows) {
        chooseComputer(follows ? m_people.sparring().player() : PlayerChoice::computer(m_people.lastLevel()));
        showPlan();
    });
}

void NewGamePanel::chooseComputer(const PlayerChoice& computer)
{
    if (m_plan.loneHuman() == Stone::None)
        m_plan.setup.black = {};
    (m_plan.setup.black.isHuman() ? m_plan.setup.white : m_plan.setup.black) = computer;
}

void NewGamePanel::addNames()
{
    QStringList names;
    for (const QString& id : m_people.ids())
        names << m_people.nameOf(id);
    names.removeAll(QString());
    Card* card = addCard(tr("Names are optional. You swap colours after each game."));
    auto* form = new QFormLayout;
    card->column().addLayout(form);
    const auto addName = [&](const QString& label, QString& name) {
        auto* box = new QComboBox(card);
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        // It would turn a new "Ann" into the known "Anna".
        box->setCompleter(nullptr);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->lineEdit()->setMaxLength(People::maxNameLength);
        box->addItems(names);
        form->addRow(label, box);
        connect(box, &QComboBox::editTextChanged, this, [this, &name](const QString& text) {
            name = text.simplified();
            showAssistance();
        });
        return box;
    };
    m_blackName = addName(tr("Black, first"), m_plan.blackName);
    m_whiteName = addName(tr("White"), m_plan.whiteName);
}

void NewGamePanel::addFriend()
{
    Card* card =
        addCard(tr("One of you hosts, and the other joins with the code. You need to be on the same network. "
                   "Across the internet, the host has to forward a port on their router."));
    const QString name = m_people.nameOf(m_people.currentId());
    m_ownName = new QLineEdit(name.isEmpty() ? m_settings.value(networkNameKey).toString() : name, card);
    m_ownName->setMaxLength(net::maxNameLength);
    auto* form = new QFormLayout;
    form->addRow(tr("Your name"), m_ownName);
    card->column().addLayout(form);
    QPushButton* join = sideButton(card);
    join->setText(tr("I have a code: join a game…"));
    join->setVisible(m_purpose == Purpose::AnyGame);
    card->column().addWidget(join);
    connect(join, &QPushButton::clicked, this, [this] {
        m_settings.setValue(networkNameKey, m_ownName->text());
        emit joinWanted();
    });
}

void NewGamePanel::addColours()
{
    const QString black = m_purpose == Purpose::FromPosition ? tr("Black") : tr("Black, first");
    m_colours = addSegments(
        addCard(tr("You play")), tr("You play"), {black, tr("White"), tr("Take turns")}, [this](int index) {
            m_plan.takesTurns = index == takingTurns;
            if (m_plan.loneHuman() == Stone::None)
                m_plan.setup.black = {};
            if (!m_plan.takesTurns && m_plan.loneHuman() != (index == 0 ? Stone::Black : Stone::White))
                m_plan = m_plan.swapped();
        });
}

void NewGamePanel::addRulesAndClock()
{
    Card* rules = addCard(tr("Rules"));
    m_rules = addSegments(rules, tr("Rules"), {tr("Casual"), tr("Gomoku club"), tr("Renju club")},
                          [this](int index) {
                              m_plan.setup.variant = rulePresets.at(index).variant;
                              m_plan.setup.opening = rulePresets.at(index).opening;
                          });
    m_ruleSummary = quietLabel(rules);
    rules->column().addWidget(m_ruleSummary);
    rules->setVisible(m_purpose != Purpose::FromPosition);

    QStringList times{tr("None", "no clock")};
    for (const TimeControl& clock : std::span(clockPresets).subspan(1))
        times << tr("%1 min").arg(std::chrono::round<std::chrono::minutes>(clock.main).count());
    Card* clock = addCard(tr("Clock"));
    m_clocks = addSegments(clock, tr("Clock"), times,
                           [this](int index) { m_plan.setup.clock = clockPresets.at(index); });
    m_clockSummary = quietLabel(clock);
    clock->column().addWidget(m_clockSummary);
}

void NewGamePanel::addAssistance()
{
    Card* card = addCard(tr("Extra help for"));
    m_helped = addSegments(card, tr("Extra help for"), {tr("Nobody"), {}, {}}, [this](int index) {
        m_plan.assistance.warns |= m_plan.assistance.colour == Stone::None;
        m_plan.assistance.colour = helpedColours.at(index);
    });
    m_stones = addSegments(card, tr("Extra stones"),
                           {tr("No head start"), tr("1 stone"), tr("2 stones"), tr("3 stones")},
                           [this](int count) { m_plan.assistance.stones = count; });
    m_warns = new QCheckBox(tr("Warn of threes and fours"), card);
    card->column().addWidget(m_warns);
    connect(m_warns, &QCheckBox::clicked, this, [this](bool warns) { m_plan.assistance.warns = warns; });
}

void NewGamePanel::addMoreOptions()
{
    m_unfold = sideButton(m_column->parentWidget());
    setButtonKind(m_unfold, ButtonKind::Quiet);
    m_column->addWidget(m_unfold);
    connect(m_unfold, &QPushButton::clicked, this, [this] {
        m_isUnfolded = !m_isUnfolded;
        showPlan();
        // Once the layout has grown.
        QTimer::singleShot(0, this, [this] {
            findChild<QScrollArea*>()->ensureWidgetVisible(m_isUnfolded ? m_more->parentWidget() : m_unfold);
        });
    });

    auto* card = new Card(m_column->parentWidget());
    m_column->addWidget(card);
    m_more = new MoreOptions(KnownEngines(m_settings).names(), card);
    card->column().addWidget(m_more);
    m_seconds = new TenthsBox(m_more);
    m_seconds->setRange(FractionalSeconds(ComputerSettings::minThinkingTime).count(),
                        FractionalSeconds(ComputerSettings::maxThinkingTime).count());
    m_seconds->setValue(FractionalSeconds(ComputerSettings::remembered(m_settings).thinkingTime).count());
    m_seconds->setSuffix(tr(" s a move"));
    m_more->addRow(tr("Thinks for"), m_seconds);
    m_port = new QSpinBox(m_more);
    m_port->setRange(firstFreePort, std::numeric_limits<quint16>::max());
    m_port->setValue(m_settings.value(portKey, net::defaultPort).toInt());
    m_more->addRow(tr("Port"), m_port);
    connect(m_more, &MoreOptions::changed, this, [this](GameSetup setup) {
        if (opponent() == Opponent::Friend) {
            setup.black = m_plan.setup.black;
            setup.white = m_plan.setup.white;
        }
        // Its lists hold only whole levels.
        for (const auto player : {&GameSetup::black, &GameSetup::white}) {
            if (setup.*player == PlayerChoice::computer((m_plan.setup.*player).level))
                setup.*player = m_plan.setup.*player;
        }
        m_plan.setup = setup;
        showPlan();
    });
}

void NewGamePanel::addButtons()
{
    QPushButton* cancel = sideButton(this);
    cancel->setText(tr("Cancel"));
    m_start = sideButton(this);
    setButtonKind(m_start, ButtonKind::Main);
    auto* row = new QHBoxLayout;
    row->addWidget(cancel);
    row->addWidget(m_start);
    static_cast<QBoxLayout*>(layout())->addLayout(row);
    connect(cancel, &QPushButton::clicked, this, &NewGamePanel::cancelled);
    connect(m_start, &QPushButton::clicked, this, &NewGamePanel::accept);
}

void NewGamePanel::showPlan()
{
    const GameSetup& setup = m_plan.setup;
    const bool isWithFriend = opponent() == Opponent::Friend;
    showPlayers();
    showAssistance();

    m_rules->setCurrent(placeOf(rulePresets, RulePreset{setup.variant, setup.opening}));
    QStringList facts{Wording::variant(setup.variant)};
    if (setup.opening != OpeningChoice())
        facts << OpeningWording::name(setup.opening);
    m_ruleSummary->setText(Wording::ruleSummary(setup.variant.rule) + u'\n' + facts.join(" · "));
    m_ruleSummary->setToolTip(OpeningWording::summary(setup.opening));
    m_clocks->setCurrent(placeOf(clockPresets, setup.clock));
    m_clockSummary->setText(Wording::timeControl(setup.clock));
    m_clockSummary->setVisible(!setup.clock.isNone());

    m_unfold->setText(m_isUnfolded ? tr("Fewer options") : tr("More options"));
    setButtonIcon(m_unfold, m_isUnfolded ? Icon::Up : Icon::Down);
    m_more->parentWidget()->setVisible(m_isUnfolded);
    m_more->showSetup(setup, !isWithFriend, m_purpose != Purpose::FromPosition);
    m_more->setRowVisible(m_seconds,
                          setup.clock.isNone() && (setup.black.takesTime() || setup.white.takesTime()));
    m_more->setRowVisible(m_port, isWithFriend);
    m_start->setText(isWithFriend ? tr("Host the game") : tr("Start"));
}

void NewGamePanel::showPlayers()
{
    const Stone own = m_plan.loneHuman();
    m_opponents->setCurrent(static_cast<int>(opponent()));
    m_levels->parentWidget()->setVisible(opponent() == Opponent::Computer);
    m_blackName->parentWidget()->setVisible(opponent() == Opponent::SecondPlayer);
    m_ownName->parentWidget()->setVisible(opponent() == Opponent::Friend);
    m_colours->parentWidget()->setVisible(opponent() != Opponent::SecondPlayer);

    const PlayerChoice& other = own == Stone::White ? m_plan.setup.black : m_plan.setup.white;
    const int level = own == Stone::None ? 0 : other.level;
    m_levels->setCurrent(level - 1);
    m_levelName->setText(level > 0 ? Wording::level(level) : other.engine);
    m_levelName->setVisible(!m_levelName->text().isEmpty());
    m_levelStyle->setText(level > 0 ? LevelChoice::style(level)
                                    : tr("The players are chosen under More options."));
    m_follows->setChecked(other.tenths.has_value());
    if (other.tenths) {
        m_levels->setCurrent(-1);
        m_levelName->setText(m_people.sparring().player().programName());
        m_levelStyle->setText(tr("Gets a little stronger when you win, and a little easier when you lose."));
    }
    m_blackName->setEditText(m_plan.blackName);
    m_whiteName->setEditText(m_plan.whiteName);
    // A rematch with a friend always changes the colours.
    m_colours->button(takingTurns)
        ->setVisible(opponent() == Opponent::Computer && m_purpose == Purpose::AnyGame);
    m_colours->setCurrent(m_plan.takesTurns ? takingTurns : placeOf(helpedColours, own) - 1);
}

void NewGamePanel::showAssistance()
{
    const Assistance& help = m_plan.assistance;
    const bool isHelped = help.colour != Stone::None;
    const bool isOffered = opponent() == Opponent::SecondPlayer ||
                           (opponent() == Opponent::Computer && (m_isUnfolded || isHelped));
    m_helped->parentWidget()->setVisible(isOffered);
    m_helped->setCurrent(placeOf(helpedColours, help.colour));
    for (const auto& [colour, name] :
         {std::pair{Stone::Black, m_plan.blackName}, {Stone::White, m_plan.whiteName}}) {
        const QString shown =
            fontMetrics().elidedText(name, Qt::ElideRight, 4 * fontMetrics().height()).replace(u'&', "&&");
        m_helped->button(placeOf(helpedColours, colour))
            ->setText(name.isEmpty() || !m_plan.isBetweenPeople() ? Wording::colour(colour) : shown);
    }
    m_stones->setVisible(isHelped && m_plan.allowsHandicap() && m_purpose == Purpose::AnyGame);
    m_stones->setCurrent(help.stones);
    m_warns->setVisible(isHelped);
    m_warns->setChecked(help.warns);
}

void NewGamePanel::accept()
{
    m_seconds->interpretText();
    m_port->interpretText();
    ComputerSettings computer = ComputerSettings::remembered(m_settings);
    computer.thinkingTime =
        std::chrono::round<std::chrono::milliseconds>(FractionalSeconds(m_seconds->value()));
    computer.remember(m_settings);
    if (opponent() == Opponent::Friend) {
        m_settings.setValue(networkNameKey, m_ownName->text());
        m_settings.setValue(portKey, m_port->value());
    }
    emit accepted();
}

} // namespace wuzi
