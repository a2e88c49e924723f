#pragma once

#include "core/net/network_game.h"
#include "core/net/study_line.h"

namespace wuzi::net {

/// Two friends going through one record: their finished game, or a lesson from any position. Each has it
/// among their own games. Where either goes, and what either tries or marks, the other sees and keeps.
class JointStudy : public QObject {
    Q_OBJECT

public:
    /// How much the other end can add.
    static constexpr qsizetype maxNodes = 20'000;
    static constexpr int maxLessons = 200;

    /// Puts the record of a lesson among my games.
    using Keeper = std::function<void(const std::shared_ptr<SharedRecord>&)>;

    /// `game` is the model that `network` plays in.
    JointStudy(NetworkGame& network, const GameModel& game, Keeper keep);

    bool isOn() const { return !m_id.isEmpty(); }
    /// Whether a friend is connected, with no game going on.
    bool isPossible() const;
    /// While it is on: the record, and the place where both are looking.
    const GameModel& model() const { return m_model; }

    /// The two's own game is gone through itself. Of any other record, each gets the line through `node`.
    void begin(const std::shared_ptr<SharedRecord>& record, NodeId node);
    /// For both.
    void stop();
    /// The marks that any model makes on the node are passed on by themselves.
    void goTo(NodeId node);
    /// False if the referee refuses it.
    bool tryMove(Move move);
    /// Puts a triangle on `point`, or takes it off again.
    void toggleMark(Point point);

signals:
    /// With another record.
    void began(bool isFriendsWish);
    /// The place, or its marks.
    void changed();
    void stopped(bool isFriendsWish);

private:
    bool open(const QString& id, const QJsonObject& lesson);
    void end(bool isFriendsWish);
    void followNetwork();
    void retell();
    void followModel();
    void lengthenBareLesson();
    void tell(NodeId node, bool opens = false);
    void hear(const QJsonObject& message);
    void takeLook(const QJsonObject& message, bool goesThere);

    NetworkGame& m_network;
    const GameModel& m_game;
    Keeper m_keep;
    GameModel m_model;
    QString m_id;
    /// Empty for the two's own game.
    QJsonObject m_lesson;
    /// Rises with each step of either end. Where two steps cross, the higher stands, and else the host's.
    qint64 m_step = 0;
    /// What the other end is known to have.
    NodeId m_toldNode = NodeId::None;
    QHash<NodeId, Marks> m_toldMarks;
    /// The places last told of, which a cut may have swallowed.
    QList<NodeId> m_recent;
    int m_lessonCount = 0;
    /// While the model is changed for a reason that the other end need not hear of.
    bool m_isQuiet = false;
};

} // namespace wuzi::net
