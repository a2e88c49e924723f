#include "ui/play/widgets/new_game_panel.h"

#include "core/client/engine_player.h"
#include "core/text/wording.h"
#include "ui/kit/elision.h"
#include "ui/kit/tenths_box.h"
#include "ui/play/widgets/more_options.h"
#include "ui/play/widgets/opponent_picker.h"
#include "ui/play/widgets/terms_picker.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QSettings>
#include <QSpinBox>
#include <QTimer>

namespace wuzi {
namespace {

using FractionalSeconds = std::chrono::duration<double>;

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
    addTerms();
    addAssistance();
    addMoreOptions();
    m_column->addStretch();
    addButtons();
    chooseOpponent(isInviting() ? Opponent::Friend : opponent());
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
    net::Ticket ticket = m_friend->ticket(m_plan.setup);
    ticket.isLesson = m_purpose == Purpose::Lesson;
    return ticket;
}

void NewGamePanel::focusInEvent(QFocusEvent* /*event*/)
{
    if (isInviting())
        m_friend->setFocus();
    else
        m_opponents->button(m_opponents->current())->setFocus();
}

void NewGamePanel::keyPressEvent(QKeyEvent* event)
{
    bool isDigit = false;
    const int digit = event->text().toInt(&isDigit);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        accept();
    else if (event->key() == Qt::Key_Escape)
        emit cancelled();
    else if (isDigit && m_levels->isVisible())
        m_levels->choose(digit);
    // Anything else stops here, or it would be typed on the board.
}

Card* NewGamePanel::addCard(const QString& title)
{
    auto* card = new Card(m_column->parentWidget());
    card->column().addWidget(quietLabel(card, title));
    m_column->addWidget(card);
    return card;
}

Segments* NewGamePanel::addSegments(QBoxLayout& column, const QString& name, const QStringList& texts,
                                    const std::function<void(int)>& choose)
{
    auto* segments = new Segments(name, texts, column.parentWidget());
    column.addWidget(segments);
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
    m_opponents->setVisible(!isInviting());
    m_opponents->button(static_cast<int>(Opponent::Friend))->setVisible(m_purpose != Purpose::FromPosition);
    connect(m_opponents, &Segments::chosen, this,
            [this](int index) { chooseOpponent(static_cast<Opponent>(index)); });
}

void NewGamePanel::addLevels()
{
    m_levels = new OpponentPicker(m_people, m_column->parentWidget());
    m_column->addWidget(m_levels);
    connect(m_levels, &OpponentPicker::chosen, this, [this](const PlayerChoice& computer) {
        chooseComputer(computer);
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
    m_friend = new FriendChoices(m_settings, m_people.nameOf(m_people.currentId()), m_column->parentWidget());
    m_column->addWidget(m_friend);
    connect(m_friend, &FriendChoices::changed, this, &NewGamePanel::showPlan);
    QPushButton* join = sideButton(m_friend);
    join->setText(tr("I have a code: join a game…"));
    join->setVisible(m_purpose == Purpose::AnyGame);
    m_friend->column().addWidget(join);
    connect(join, &QPushButton::clicked, this, [this] {
        if (m_friend->remember())
            emit joinWanted();
    });
}

void NewGamePanel::addColours()
{
    const QString black = m_purpose == Purpose::FromPosition ? tr("Black") : tr("Black, first");
    m_colours =
        addSegments(*m_column, tr("You play"), {black, tr("White"), tr("Take turns")}, [this](int index) {
            m_plan.takesTurns = index == takingTurns;
            if (m_plan.loneHuman() == Stone::None)
                m_plan.setup.black = {};
            if (!m_plan.takesTurns && m_plan.loneHuman() != (index == 0 ? Stone::Black : Stone::White))
                m_plan = m_plan.swapped();
        });
}

void NewGamePanel::addTerms()
{
    m_terms = new TermsPicker(m_plan.setup, m_purpose != Purpose::FromPosition, m_column->parentWidget());
    m_column->addWidget(m_terms);
    connect(m_terms, &TermsPicker::changed, this, &NewGamePanel::showPlan);
}

void NewGamePanel::addAssistance()
{
    m_warnsMe = new QCheckBox(tr("Warn me of threats"), m_column->parentWidget());
    m_warnsMe->setToolTip(tr("A warning counts as help, as a hint does."));
    m_column->addWidget(m_warnsMe);
    connect(m_warnsMe, &QCheckBox::clicked, this, [this](bool warns) {
        m_plan.assistance = warns ? Assistance{.colour = m_plan.loneHuman(), .warns = true} : Assistance();
    });
    Card* card = addCard(tr("Extra help for"));
    m_helped = addSegments(card->column(), tr("Extra help for"), {tr("Nobody"), {}, {}}, [this](int index) {
        m_plan.assistance.warns |= m_plan.assistance.colour == Stone::None;
        m_plan.assistance.colour = helpedColours.at(index);
    });
    m_stones = addSegments(card->column(), tr("Extra stones"),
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
    m_friend->addRowsTo(*m_more);
    connect(m_more, &MoreOptions::rowsAppeared, this, &NewGamePanel::scrollDownTo);
    connect(m_more, &MoreOptions::changed, this, [this](GameSetup setup) {
        if (opponent() == Opponent::Friend) {
            setup.black = m_plan.setup.black;
            setup.white = m_plan.setup.white;
        }
        // Its lists hold only whole levels.
        for (const auto player : {&GameSetup::black, &GameSetup::white}) {
            if ((m_plan.setup.*player).tenths &&
                setup.*player == PlayerChoice::computer((m_plan.setup.*player).level))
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

void NewGamePanel::scrollDownTo(QWidget* field)
{
    QTimer::singleShot(0, field, [field, area = findChild<QScrollArea*>()] {
        // Left to themselves, nested layouts grow by one level for each turn of the event loop.
        for (QWidget* outer = field->parentWidget(); outer != area->viewport(); outer = outer->parentWidget())
            outer->layout()->activate();
        QEvent growth(QEvent::LayoutRequest);
        QCoreApplication::sendEvent(area, &growth);
        area->ensureVisible(0, field->mapTo(area->widget(), field->rect().bottomLeft()).y(), 0, spacingStep);
    });
}

void NewGamePanel::showPlan()
{
    const GameSetup& setup = m_plan.setup;
    const bool isWithFriend = opponent() == Opponent::Friend;
    showPlayers();
    showAssistance();

    m_terms->showSetup(opponent() != Opponent::Computer);
    m_terms->setVisible(m_purpose != Purpose::Lesson);

    m_unfold->setText(m_isUnfolded ? tr("Fewer options") : tr("More options"));
    setButtonIcon(m_unfold, m_isUnfolded ? Icon::Up : Icon::Down);
    m_more->parentWidget()->setVisible(m_isUnfolded);
    m_more->showSetup(setup, !isWithFriend,
                      m_purpose != Purpose::FromPosition && m_purpose != Purpose::Lesson);
    m_more->setRowVisible(m_seconds,
                          setup.clock.isNone() && (setup.black.takesTime() || setup.white.takesTime()));
    m_friend->showRows(*m_more, isWithFriend);
    m_start->setText(isWithFriend ? tr("Invite") : tr("Start"));
}

void NewGamePanel::showPlayers()
{
    const Stone own = m_plan.loneHuman();
    m_opponents->setCurrent(static_cast<int>(opponent()));
    m_levels->setVisible(opponent() == Opponent::Computer);
    m_blackName->parentWidget()->setVisible(opponent() == Opponent::SecondPlayer);
    m_friend->setVisible(opponent() == Opponent::Friend);
    m_colours->setVisible(opponent() != Opponent::SecondPlayer && m_purpose != Purpose::Lesson);

    const PlayerChoice& other = own == Stone::White ? m_plan.setup.black : m_plan.setup.white;
    m_levels->showChoice(own == Stone::None ? PlayerChoice() : other);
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
    const Stone own = m_plan.loneHuman();
    const bool warnsOnly = help.colour == own && help.stones == 0;
    const bool isOffered = opponent() == Opponent::SecondPlayer ||
                           (opponent() == Opponent::Computer && (m_isUnfolded || (isHelped && !warnsOnly)));
    m_warnsMe->setVisible(!isOffered && opponent() == Opponent::Computer && own != Stone::None);
    m_warnsMe->setChecked(isHelped && help.warns);
    m_helped->parentWidget()->setVisible(isOffered);
    m_helped->setCurrent(placeOf(helpedColours, help.colour));
    for (const auto& [colour, name] :
         {std::pair{Stone::Black, m_plan.blackName}, {Stone::White, m_plan.whiteName}}) {
        const QString shown =
            elided(fontMetrics(), name, Qt::ElideRight, 4 * fontMetrics().height()).replace(u'&', "&&");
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
    if (opponent() == Opponent::Friend && !m_friend->remember())
        return;
    m_seconds->interpretText();
    ComputerSettings computer = ComputerSettings::remembered(m_settings);
    computer.thinkingTime =
        std::chrono::round<std::chrono::milliseconds>(FractionalSeconds(m_seconds->value()));
    computer.remember(m_settings);
    emit accepted();
}

} // namespace wuzi
