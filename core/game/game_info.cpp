#include "core/game/game_info.h"

#include "core/record/formats/sgf_values.h"
#include "core/record/move_text.h"
#include "core/record/opening_notes.h"
#include "core/text/wording.h"

#include <algorithm>

namespace wuzi {
namespace {

// The record names the two players by the colours that they hold after any swaps.
constexpr const char* blackPlayerProperty = "WZB";
constexpr const char* whitePlayerProperty = "WZW";
constexpr const char* swappedProperty = "WZS";
constexpr const char* startTimeProperty = "WZT";
constexpr const char* openingProperty = "WZP";
constexpr const char* clockProperty = "WZK";
constexpr const char* assistanceProperty = "WZAID";
constexpr const char* takesTurnsProperty = "WZTURNS";
constexpr const char* givenStartProperty = "WZFROM";
constexpr const char* scoreProperty = "WZSCORE";
constexpr const char* blackSeatProperty = "WZSEAT";
constexpr const char* helpedProperty = "WZHELP";
constexpr const char* participantsProperty = "WZWHO";

/// Around the centre and on no common line, so that they help without deciding the game at once.
QStringList handicapPoints(int count, int boardSize)
{
    constexpr std::array<Direction, Assistance::maxStones> offsets{{{-2, 1}, {1, 2}, {2, -1}}};
    QStringList points;
    for (const Direction offset : std::span(offsets).first(count))
        points << toSgfPoint(Board(boardSize).centre() + offset, boardSize);
    return points;
}

void writeClock(GameTree& tree, const TimeControl& clock)
{
    if (clock.isNone())
        return;
    tree.setValue(NodeId::Root, clockProperty, clock.toString());
    tree.setValue(NodeId::Root, "TM",
                  QString::number(std::chrono::round<std::chrono::seconds>(clock.main).count()));
    if (clock != TimeControl{clock.main})
        tree.setValue(NodeId::Root, "OT", clock.toString().section(u'+', -1));
}

/// A program goes by its own name, and a person by the one that they were `given`.
QString recordedName(const PlayerChoice& player, const QString& given)
{
    if (player.isHuman() || player.isRemote())
        return given;
    return player.isComputer() ? player.recordedName() : player.engine;
}

} // namespace

Property Participants::toProperty() const
{
    return {participantsProperty, {owner, black, white}};
}

GameInfo GameInfo::of(const GameRecord& record)
{
    const auto values = [&](const char* name) { return record.tree.values(NodeId::Root, name); };
    const auto value = [&](const char* name) { return values(name).value(0); };
    const GameSetup setup =
        GameSetup::fromTexts(record.variant, value(blackPlayerProperty), value(whitePlayerProperty),
                             value(openingProperty), value(clockProperty));
    const auto givenName = [&](Stone colour) {
        return setup.player(colour).isHuman() || setup.player(colour).isRemote() ? record.playerName(colour)
                                                                                 : QString();
    };
    const QStringList ids = values(participantsProperty);
    GameInfo info{.plan = {setup, givenName(Stone::Black), givenName(Stone::White)},
                  .start = QDateTime::fromString(value(startTimeProperty), Qt::ISODateWithMs).toLocalTime(),
                  .people = {ids.value(0), ids.value(1), ids.value(2)},
                  .blackWins = values(scoreProperty).value(0).toUShort(),
                  .whiteWins = values(scoreProperty).value(1).toUShort(),
                  .isFromPosition = !value(givenStartProperty).isEmpty(),
                  .isSwapped = !value(swappedProperty).isEmpty()};
    if (const QStringList given = values(givenStartProperty); given.size() > 1)
        info.givenMoves = given[1].toInt();
    if (info.isSwapped)
        info.plan = info.plan.swapped();
    info.plan.assistance = Assistance::fromTexts(values(assistanceProperty));
    // Earlier versions noted no help, so a game that they began may have had some.
    info.hadHelp = info.plan.computerOpponent() && value(helpedProperty) != u"0";
    info.plan.takesTurns = !value(takesTurnsProperty).isEmpty();
    if (!value(blackSeatProperty).isEmpty())
        info.blackSeat = value(blackSeatProperty) == u"2" ? Seat::Second : Seat::First;
    return info;
}

bool GameInfo::mayBeIn(const QByteArray& sgf)
{
    return sgf.contains(startTimeProperty);
}

Property GameInfo::helpProperty()
{
    return {helpedProperty, {"1"}};
}

OpeningChoice GameInfo::openingOf(const GameRecord& record)
{
    return GameSetup::fromTexts(record.variant, {}, {}, record.tree.value(NodeId::Root, openingProperty), {})
        .opening;
}

std::optional<OpeningChoice> GameInfo::statedOpeningOf(const GameRecord& record)
{
    const auto value = [&](const char* name) { return record.tree.value(NodeId::Root, name); };
    if (!value(openingProperty).isEmpty() || !value(startTimeProperty).isEmpty())
        return openingOf(record);
    const std::optional<Protocol> named = protocolNamedBy(value("RU"));
    return named && fits(*named, record.variant) ? std::optional(OpeningChoice{*named}) : std::nullopt;
}

void GameInfo::stateProtocol(GameRecord& record, std::optional<Protocol> protocol)
{
    record.tree.setValue(NodeId::Root, openingProperty,
                         protocol ? OpeningChoice{*protocol}.toString() : QString());
    if (protocol && isForRenju(*protocol)) {
        record.variant.rule = Rule::Renju;
        record.isRuleAssumed = false;
    }
}

bool GameInfo::followSwaps(GameRecord& record, bool isSwapped)
{
    GameTree& tree = record.tree;
    if (tree.value(NodeId::Root, swappedProperty).isEmpty() != isSwapped)
        return false;
    for (const auto& [ofBlack, ofWhite] :
         {std::pair{"PB", "PW"}, {"BR", "WR"}, {blackPlayerProperty, whitePlayerProperty}}) {
        const QStringList blackValues = tree.values(NodeId::Root, ofBlack);
        tree.setValues(NodeId::Root, ofBlack, tree.values(NodeId::Root, ofWhite));
        tree.setValues(NodeId::Root, ofWhite, blackValues);
    }
    tree.setValue(NodeId::Root, swappedProperty, isSwapped ? "1" : "");
    return true;
}

GameRecord GameInfo::newRecord(std::span<const Move> moves) const
{
    const auto& [variant, black, white, opening, clock] = plan.setup;
    GameRecord record = moves.empty() && opening.named
                            ? GameRecord::fromMoves(variant, opening.named->moves())
                            : GameRecord::fromMoves(variant, moves);
    writeTo(record);
    if (const Assistance& help = plan.assistance;
        help.colour != Stone::None && help.stones > 0 && plan.allowsHandicap()) {
        record.tree.setValues(NodeId::Root, help.colour == Stone::Black ? "AB" : "AW",
                              handicapPoints(help.stones, variant.size));
        record.tree.setValue(NodeId::Root, "PL", "B");
    }
    return record;
}

void GameInfo::writeTo(GameRecord& record) const
{
    const auto set = [&](const char* name, const QString& value) {
        record.tree.setValue(NodeId::Root, name, value);
    };
    const auto setAll = [&](const char* name, bool isStated, const QStringList& values) {
        record.tree.setValues(NodeId::Root, name, isStated ? values : QStringList());
    };
    const GameSetup& first = plan.setup;
    // Whoever plays has settled on the rule.
    record.isRuleAssumed = false;
    followSwaps(record, false);
    if (record.tree.value(NodeId::Root, "DT").isEmpty())
        set("DT", start.toLocalTime().date().toString(Qt::ISODate));
    // With its offset, so that it names the same moment in any time zone.
    set(startTimeProperty, start.toOffsetFromUtc(start.offsetFromUtc()).toString(Qt::ISODateWithMs));
    set(blackPlayerProperty, first.black.toString());
    set(whitePlayerProperty, first.white.toString());
    setAll(openingProperty, first.opening != OpeningChoice(), {first.opening.toString()});
    writeClock(record.tree, first.clock);
    record.setPlayerName(Stone::Black, recordedName(first.black, plan.blackName));
    record.setPlayerName(Stone::White, recordedName(first.white, plan.whiteName));
    setAll(assistanceProperty, true, plan.assistance.toTexts());
    setAll(takesTurnsProperty, plan.takesTurns, {"1"});
    setAll(givenStartProperty, isFromPosition,
           givenMoves ? QStringList{"1", QString::number(*givenMoves)} : QStringList{"1"});
    setAll(helpedProperty, plan.computerOpponent().has_value(), {hadHelp ? "1" : "0"});
    setAll(scoreProperty, blackWins + whiteWins > 0,
           {QString::number(blackWins), QString::number(whiteWins)});
    setAll(blackSeatProperty, blackSeat.has_value(), {blackSeat == Seat::Second ? "2" : "1"});
    setAll(participantsProperty, people != Participants(), people.toProperty().values);
    followSwaps(record, isSwapped);
}

GameInfo GameInfo::rematch(Stone winner, bool changesColours) const
{
    GameInfo next{.plan = plan,
                  .blackWins = blackWins + (firstColourOf(winner) == Stone::Black ? 1 : 0),
                  .whiteWins = whiteWins + (firstColourOf(winner) == Stone::White ? 1 : 0),
                  .blackSeat = blackSeat};
    if (changesColours) {
        next.plan = plan.swapped();
        std::swap(next.blackWins, next.whiteWins);
        next.blackSeat = blackSeat == Seat::Second ? Seat::First : Seat::Second;
    }
    return next;
}

Seat GameInfo::seatOf(Stone colour) const
{
    return (firstColourOf(colour) == Stone::Black) == (blackSeat != Seat::Second) ? Seat::First
                                                                                  : Seat::Second;
}

QString GameInfo::nameOf(Stone colour) const
{
    const GameSetup now = setup();
    const QString& given = firstColourOf(colour) == Stone::Black ? plan.blackName : plan.whiteName;
    if (!given.simplified().isEmpty())
        return printable(given.simplified());
    if (!now.player(colour).isHuman())
        return now.player(colour).isComputer() && now.player(opponent(colour)).isHuman()
                   ? now.player(colour).characterName()
                   : printable(now.player(colour).programName());
    if (!now.player(opponent(colour)).isHuman())
        return Wording::you();
    // A colour is no name for someone whose colour changes.
    const bool maySwap =
        std::ranges::count(stepsOf(now.opening.protocol), OpeningStep::Kind::Choose, &OpeningStep::kind) > 0;
    if (!maySwap && !blackSeat)
        return Wording::colour(colour);
    return seatOf(colour) == Seat::First ? tr("Player 1") : tr("Player 2");
}

QStringList GameInfo::standInNames()
{
    return {
        Wording::you(), Wording::colour(Stone::Black),       Wording::colour(Stone::White), tr("Player 1"),
        tr("Player 2"), PlayerChoice::remote().programName()};
}

QString GameInfo::title() const
{
    return (nameOf(Stone::Black) + " – " + nameOf(Stone::White) + u' ' + start.toString("MM-dd HH:mm"))
        .trimmed();
}

Stone GameInfo::colourOf(const QString& person, bool isTheirs) const
{
    if (people.black == person || people.white == person)
        return firstColourOf(people.black == person ? Stone::Black : Stone::White);
    return isTheirs ? loneHuman() : Stone::None;
}

bool isFalseStart(const GameRecord& game)
{
    const GameTree& tree = game.tree;
    if (tree.moveCount() > 2 || game.hasSetUp(NodeId::Root))
        return false;
    for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.nextInTree(node)) {
        for (const char* note : {"C", "TR", "SQ", "CR", "MA", "LB", "GN", "EV"}) {
            if (!tree.values(node, note).isEmpty())
                return false;
        }
        if (tree.hasFlag(node, NodeFlag::Marked))
            return false;
    }
    return game.result().isOver() || !GameInfo::of(game).plan.setup.hasRemote();
}

std::optional<int> levelBeatenIn(const GameRecord& game)
{
    const GameInfo info = GameInfo::of(game);
    const Stone winner = game.result().winner;
    const bool hadHeadStart = game.hasSetUp(NodeId::Root) || info.isFromPosition;
    if (winner == Stone::None || !info.setup().player(winner).isHuman() || hadHeadStart ||
        !info.plan.computerOpponent())
        return std::nullopt;
    return info.setup().player(opponent(winner)).level;
}

} // namespace wuzi
