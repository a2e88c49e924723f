#include "core/record/opening_notes.h"

#include "core/record/formats/sgf_values.h"
#include "core/record/move_text.h"

#include <QHash>

namespace wuzi {
namespace {

constexpr const char* choiceProperty = "WZO";
constexpr const char* offerProperty = "WZF";
constexpr std::array foreignNoteProperties{"WZALT", "WZSWAP", "5A", "SW"};
constexpr std::size_t fourthStone = 3;

/// Without case, accents, punctuation, or the words that only name the game.
QString bareRuleName(const QString& text)
{
    QString bare = text.normalized(QString::NormalizationForm_KD).toLower();
    bare.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
    for (const QStringView word : {u"gomoku", u"renju", u"opening", u"rules", u"rule", u"规则", u"規則"})
        bare.remove(word.toString());
    return bare.replace("soosyrv", "soosorv");
}

QHash<QString, Protocol> protocolsByBareName()
{
    QHash<QString, Protocol> all{
        {"索索夫8", Protocol::Soosorv}, {"塔拉山口10", Protocol::Taraguchi}, {"山口", Protocol::Yamaguchi}};
    for (const Protocol protocol : allProtocols) {
        if (protocol != Protocol::Free)
            all.insert(bareRuleName(QString::fromUtf8(protocolName(protocol))), protocol);
    }
    return all;
}

void amend(GameRecord& record, NodeId node, const OpeningAct& act)
{
    OpeningNotes notes = OpeningNotes::on(record, node);
    notes.add(act);
    notes.writeTo(record, node);
}

/// The lists name the fifth moves that were not kept, and some the kept one too.
void adoptOffers(GameRecord& record, const std::vector<NotedMove>& line)
{
    const TypedMoves listed = readMoves(record.tree.value(NodeId::Root, "WZALT").replace(u',', u' '));
    std::vector<Point> offers = fromSgfPoints(record.tree.values(NodeId::Root, "5A"), record.variant.size);
    for (const Move move : listed.moves)
        offers.push_back(move.isPass() ? Point{-1, -1} : move.point());
    if (offers.empty() || !listed.unread.isEmpty() || line.size() <= fourthStone + 1 ||
        line[fourthStone + 1].move.isPass())
        return;
    const Board board = record.positionAt(line[fourthStone].node).board();
    if (!std::ranges::all_of(offers, [&](Point offer) { return board.isVacant(offer); }))
        return;
    const Point kept = line[fourthStone + 1].move.point();
    std::erase(offers, kept);
    offers.push_back(kept);
    for (const Point offer : offers)
        amend(record, line[fourthStone].node, {OpeningAct::Kind::Offer, offer});
    for (const char* name : {"WZALT", "5A"})
        record.tree.setValue(NodeId::Root, name, {});
}

/// The number of stones on the board at each choice of the protocol's main way.
std::vector<std::size_t> stonesAtChoices(Protocol protocol)
{
    std::vector<std::size_t> counts;
    std::size_t stones = 0;
    for (const OpeningStep& step : stepsOf(protocol)) {
        stones += step.kind == OpeningStep::Kind::Place ? 1 : 0;
        if (step.kind == OpeningStep::Kind::Choose)
            counts.push_back(stones);
    }
    return counts;
}

/// RenjuNet has a sign for each choice: R where the players swapped, and a hyphen where they did not.
void adoptSwaps(GameRecord& record, const std::vector<NotedMove>& line)
{
    const QString server = record.tree.value(NodeId::Root, "SW").toUpper();
    const bool isServers = server == u"YES" || server == u"NO";
    QString signs = record.tree.value(NodeId::Root, "WZSWAP").trimmed().toUpper().replace(u'+', u'R');
    if (isServers)
        signs = server == u"YES" ? "R" : "-";
    const Protocol protocol =
        isServers ? Protocol::Rif
                  : protocolNamedBy(record.tree.value(NodeId::Root, "RU")).value_or(Protocol::Free);
    std::vector<std::size_t> places = stonesAtChoices(protocol);
    // Ten offers take the place of the last two choices.
    if (protocol == Protocol::Taraguchi && line.size() > fourthStone &&
        !OpeningNotes::on(record, line[fourthStone].node).offers.empty()) {
        places.resize(fourthStone);
        if (!signs.mid(fourthStone).contains(u'R'))
            signs.truncate(fourthStone);
    }
    if (!isForRenju(protocol) || std::ssize(places) != signs.size() || places.back() > line.size() ||
        signs.count(u'R') + signs.count(u'-') != signs.size())
        return;
    for (qsizetype index = 0; index < signs.size(); ++index)
        amend(record, line[places[index] - 1].node,
              {signs[index] == u'R' ? OpeningAct::Kind::Swap : OpeningAct::Kind::Stay});
    record.tree.setValue(NodeId::Root, isServers ? "SW" : "WZSWAP", {});
}

} // namespace

OpeningNotes OpeningNotes::on(const GameRecord& record, NodeId node)
{
    OpeningNotes notes;
    for (const QStringList values = record.tree.values(node, choiceProperty); const QString& value : values) {
        for (const auto& [kind, name] : choiceNames) {
            if (value == name)
                notes.choice = kind;
        }
        notes.declared = std::max(notes.declared, value.toInt());
    }
    for (const Point offer : fromSgfPoints(record.tree.values(node, offerProperty), record.variant.size))
        notes.add({OpeningAct::Kind::Offer, offer});
    return notes;
}

bool OpeningNotes::isHeldBy(QByteArrayView property)
{
    return property == choiceProperty || property == offerProperty;
}

void OpeningNotes::writeTo(GameRecord& record, NodeId node) const
{
    QStringList choices;
    if (declared > 0)
        choices << QString::number(declared);
    for (const auto& [kind, name] : choiceNames) {
        if (choice == kind)
            choices << name;
    }
    QStringList points;
    for (const Point offer : offers)
        points << toSgfPoint(offer, record.variant.size);
    record.tree.setValues(node, choiceProperty, choices);
    record.tree.setValues(node, offerProperty, points);
}

void OpeningNotes::add(const OpeningAct& act)
{
    if (act.kind == OpeningAct::Kind::Declare)
        declared = act.number;
    else if (act.kind != OpeningAct::Kind::Offer)
        choice = act.kind;
    else if (std::ranges::count(offers, act.point) == 0)
        offers.push_back(act.point);
}

std::vector<OpeningAct> OpeningNotes::acts() const
{
    std::vector<OpeningAct> all;
    if (declared > 0)
        all.push_back({.kind = OpeningAct::Kind::Declare, .number = declared});
    if (choice)
        all.push_back({*choice});
    for (const Point offer : offers)
        all.push_back({OpeningAct::Kind::Offer, offer});
    return all;
}

std::vector<NotedMove> notedMovesTo(const GameRecord& record, NodeId end)
{
    std::vector<NotedMove> line;
    for (const NodeId node : record.tree.pathTo(end)) {
        if (const auto move = record.tree.move(node))
            line.push_back({node, *move});
        if (line.empty() || std::ssize(line) > mostOpeningStones)
            continue;
        for (const OpeningAct& act : OpeningNotes::on(record, node).acts())
            line.back().notes.add(act);
    }
    return line;
}

std::vector<NodeId> stoneAndSteps(const GameRecord& record, NodeId stone)
{
    const GameTree& tree = record.tree;
    std::vector<NodeId> nodes{stone};
    for (NodeId next = tree.firstChild(stone);
         next != NodeId::None && !tree.move(next) && !OpeningNotes::on(record, next).isEmpty();
         next = tree.firstChild(next))
        nodes.push_back(next);
    return nodes;
}

std::vector<Point> offersAt(const GameRecord& record, NodeId node, std::size_t mostMoves)
{
    const std::vector<NotedMove> line = notedMovesTo(record, node);
    return line.size() > fourthStone && line.size() <= mostMoves ? line[fourthStone].notes.offers
                                                                 : std::vector<Point>();
}

std::optional<Protocol> protocolNamedBy(const QString& text)
{
    constexpr qsizetype longestName = 64;
    static const QHash<QString, Protocol> protocols = protocolsByBareName();
    const auto found = protocols.constFind(bareRuleName(text.left(longestName)));
    return found == protocols.cend() ? std::nullopt : std::optional(*found);
}

void adoptForeignNotes(GameRecord& record)
{
    const auto isStated = [&](const char* name) { return !record.tree.value(NodeId::Root, name).isEmpty(); };
    if (std::ranges::none_of(foreignNoteProperties, isStated))
        return;
    const std::vector<NotedMove> line = notedMovesTo(record, record.tree.endOfLine(NodeId::Root));
    adoptOffers(record, line);
    adoptSwaps(record, line);
}

void carryOverNotes(const GameRecord& base, GameRecord& edited)
{
    for (const NotedMove& each : notedMovesTo(base, base.tree.endOfLine(NodeId::Root))) {
        if (const OpeningNotes notes = OpeningNotes::on(base, each.node); !notes.isEmpty())
            notes.writeTo(edited, each.node);
    }
    for (const char* name : foreignNoteProperties)
        edited.tree.setValues(NodeId::Root, name, base.tree.values(NodeId::Root, name));
}

} // namespace wuzi
