#include "core/net/joint_study.h"

#include "core/record/formats/sgf_values.h"
#include "core/record/move_text.h"

#include <QJsonArray>
#include <QScopedValueRollback>
#include <QUuid>

namespace wuzi::net {
namespace {

constexpr const char* ownGameId = "game";
constexpr qsizetype maxIdLength = 32;
/// So many of the last places are told again after a cut.
constexpr qsizetype maxRetold = 100;

QJsonArray markList(const Marks& marks)
{
    return QJsonArray::fromStringList(marks.values());
}

Marks markSet(const QJsonValue& list)
{
    const QStringList marks = list.toVariant().toStringList();
    return {marks.begin(), marks.end()};
}

} // namespace

JointStudy::JointStudy(NetworkGame& network, const GameModel& game, Keeper keep)
    : m_network(network), m_game(game), m_keep(std::move(keep))
{
    connect(&network, &NetworkGame::changed, this, &JointStudy::followNetwork);
    connect(&game, &GameModel::gameStarted, this, &JointStudy::followNetwork);
    connect(&network, &NetworkGame::studyReceived, this, &JointStudy::hear);
    connect(&network, &NetworkGame::met, this, &JointStudy::retell);
    connect(&m_model, &GameModel::changed, this, &JointStudy::followModel);
    connect(&m_model, &GameModel::recordChanged, this, &JointStudy::lengthenBareLesson, Qt::QueuedConnection);
}

bool JointStudy::isPossible() const
{
    return m_network.state() == NetworkGame::State::Connected && !m_network.isPlaying();
}

void JointStudy::begin(const std::shared_ptr<SharedRecord>& record, NodeId node)
{
    if (!isPossible())
        return;
    if (isOn() && record == m_model.shared())
        return goTo(node);
    const bool isOwnGame = record == m_game.shared() && !m_network.ticket().isLesson;
    const QJsonObject lesson = isOwnGame ? QJsonObject() : lessonFrom(record->record(), node);
    if (!open(isOwnGame ? ownGameId : QUuid::createUuid().toString(QUuid::Id128), lesson))
        return;
    {
        const QScopedValueRollback quiet(m_isQuiet, true);
        m_model.edit([&](GameRecord& shown) {
            if (!isOwnGame)
                setMarks(shown, m_model.currentNode(), marksAt(record->record(), node), {});
            return isOwnGame ? node : m_model.currentNode();
        });
    }
    ++m_step;
    tell(m_model.currentNode(), true);
    emit began(false);
}

bool JointStudy::open(const QString& id, const QJsonObject& lesson)
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    if (lesson.isEmpty()) {
        if (m_network.ticket().isLesson)
            return false;
        m_model.open(m_game.shared(), m_game.endOfGame(), GameModel::Mode::Study);
    } else {
        const auto read = readLesson(lesson);
        if (!read || ++m_lessonCount > maxLessons)
            return false;
        m_model.start(read->first, read->second, GameModel::Mode::Study);
        m_keep(m_model.shared());
    }
    m_id = id;
    m_lesson = lesson;
    m_toldMarks.clear();
    m_recent.clear();
    return true;
}

void JointStudy::stop()
{
    if (isOn())
        m_network.sendStudy({{"id", m_id}, {"stops", true}});
    end(false);
}

void JointStudy::end(bool isFriendsWish)
{
    if (!isOn())
        return;
    m_id.clear();
    m_model.start({});
    emit stopped(isFriendsWish);
}

void JointStudy::followNetwork()
{
    const bool isOff = m_network.state() == NetworkGame::State::Off;
    if (isOff || m_network.isPlaying())
        end(false);
    if (isOff)
        m_step = m_lessonCount = 0;
}

void JointStudy::retell()
{
    if (!isOn())
        return;
    // What was on its way at the cut is not known, so all that the other end may lack is sent again.
    m_toldMarks.clear();
    bool opens = true;
    for (const NodeId node : std::exchange(m_recent, {})) {
        if (m_model.record().tree.nearestInTree(node) == node)
            tell(node, std::exchange(opens, false));
    }
    ++m_step;
    tell(m_model.currentNode(), opens);
}

void JointStudy::goTo(NodeId node)
{
    if (isOn() && !m_isQuiet)
        m_model.goTo(node);
}

bool JointStudy::tryMove(Move move)
{
    GameRecord grown = m_model.record();
    const auto node = followLine(grown, lineText(grown, m_model.currentNode()) + u' ' + toQString(move));
    if (node)
        m_model.edit([&](GameRecord& record) {
            record = grown;
            return *node;
        });
    return node.has_value();
}

void JointStudy::toggleMark(Point point)
{
    const NodeId node = m_model.currentNode();
    const Marks mark{"TR:" + toSgfPoint(point, m_model.record().variant.size)};
    const bool isThere = marksAt(m_model.record(), node).contains(mark);
    m_model.edit([&](GameRecord& record) {
        setMarks(record, node, isThere ? Marks() : mark, isThere ? mark : Marks());
        return node;
    });
}

void JointStudy::followModel()
{
    const NodeId node = m_model.currentNode();
    if (!isOn() || m_isQuiet ||
        (node == m_toldNode && marksAt(m_model.record(), node) == m_toldMarks.value(node)))
        return;
    ++m_step;
    tell(node);
    emit changed();
}

/// A lesson that began with no moves has no game to keep apart, so its first line is its main line.
void JointStudy::lengthenBareLesson()
{
    const GameTree& tree = m_model.record().tree;
    const NodeId mark = tree.firstChild(tree.endOfLine(NodeId::Root));
    if (!isOn() || m_lesson.isEmpty() || !m_lesson["moves"].toString().isEmpty() || mark == NodeId::None ||
        tree.nextSibling(mark) == NodeId::None)
        return;
    m_model.edit([&](GameRecord& record) {
        record.tree.detach(mark);
        return m_model.currentNode();
    });
}

void JointStudy::tell(NodeId node, bool opens)
{
    m_recent.removeAll(node);
    m_recent = m_recent.mid(m_recent.size() < maxRetold ? 0 : 1) << node;
    const Marks marks = marksAt(m_model.record(), node);
    const Marks told = std::exchange(m_toldMarks[node], marks);
    m_toldNode = node;
    QJsonObject message{{"id", m_id},
                        {"step", m_step},
                        {"line", lineText(m_model.record(), node)},
                        {"added", markList(marks - told)},
                        {"erased", markList(told - marks)}};
    if (opens)
        message["opens"] = m_lesson;
    m_network.sendStudy(message);
}

void JointStudy::hear(const QJsonObject& message)
{
    // It may have crossed a rematch.
    if (!isPossible())
        return;
    const QString id = message["id"].toString().left(maxIdLength);
    if (message["stops"].toBool())
        return id == m_id ? end(true) : void();
    const qint64 step = std::min<qint64>(message["step"].toInteger(), std::numeric_limits<int>::max());
    const bool isNewer = step > m_step || (step == m_step && m_network.ticket().role == Role::Guest);
    const bool begins = !isOn() || id != m_id;
    const bool mayBegin = !id.isEmpty() && message["opens"].isObject() && (isNewer || !isOn());
    if (begins && (!mayBegin || !open(id, message["opens"].toObject())))
        return;
    m_step = std::max(m_step, step);
    takeLook(message, isNewer || begins);
    if (begins)
        emit began(true);
    else
        emit changed();
    // This end may have marks there from before.
    if (const NodeId node = m_model.currentNode();
        isOn() && marksAt(m_model.record(), node) != m_toldMarks.value(node))
        tell(node);
}

void JointStudy::takeLook(const QJsonObject& message, bool goesThere)
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    GameRecord changed = m_model.record();
    const std::optional<NodeId> node = followLine(changed, message["line"].toString());
    if (!node || changed.tree.storedNodes() > std::max(maxNodes, m_model.record().tree.storedNodes()))
        return;
    const Marks added = markSet(message["added"]);
    const Marks erased = markSet(message["erased"]);
    setMarks(changed, *node, added, erased);
    m_toldMarks[*node] = (m_toldMarks.value(*node) + added) & marksAt(changed, *node);
    m_toldNode = goesThere ? *node : m_model.currentNode();
    // What the friend has built on is no longer only tried.
    if (std::ranges::count(changed.tree.pathTo(*node), m_model.shared()->tried()) > 0)
        m_model.shared()->setTried(NodeId::None);
    if (changed == m_model.record())
        return m_model.goTo(m_toldNode);
    m_model.shared()->notePlayed(*node);
    m_model.edit([&](GameRecord& record) {
        record = changed;
        return m_toldNode;
    });
}

} // namespace wuzi::net
