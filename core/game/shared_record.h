#pragma once

#include "core/record/game_record.h"

#include <QObject>

#include <functional>

namespace wuzi {

/// Names one of my games for good. It is the name of the game's file, without the extension.
struct GameId {
    QString name{};

    bool isNull() const { return name.isEmpty(); }
    bool operator==(const GameId&) const = default;
};

/// The one copy of a record that is in memory. Any number of GameModels stand in it, each at a node of its
/// own.
class SharedRecord : public QObject {
    Q_OBJECT

public:
    explicit SharedRecord(GameRecord record = {}) : m_record(std::move(record)) {}

    const GameRecord& record() const { return m_record; }
    /// Null unless it is one of my games.
    const GameId& id() const { return m_id; }
    void setId(const GameId& id) { m_id = id; }

    /// The first of the moves that are only being tried; NodeId::None if there are none.
    NodeId tried() const { return m_tried; }
    void setTried(NodeId branch) { m_tried = branch; }
    /// The record without the tried moves, as it is to be stored.
    GameRecord kept() const;

    /// The nodes that have been played in a game since the record was read, in order, undone ones included.
    const QList<NodeId>& played() const { return m_played; }

    /// A friend has built on `node`, so undoing an earlier edit must not take it away.
    void notePlayed(NodeId node) { m_played << node; }

    /// `record` must have begun as a copy of this one, so that its nodes keep their ids.
    void replace(const GameRecord& record);

signals:
    /// `author` is the model that made the change, if any did.
    void changed(const QObject* author);

private:
    friend class GameModel;
    void announce(const QObject* author) { emit changed(author); }

    GameRecord m_record;
    GameId m_id;
    NodeId m_tried = NodeId::None;
    QList<NodeId> m_played;
};

} // namespace wuzi
