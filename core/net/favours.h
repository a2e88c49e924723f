#pragma once

#include "core/net/shared_game.h"
#include "core/play/player.h"

namespace wuzi::net {

/// The undo, draw or rematch that each end has asked of the other, one at a time.
class Favours : public QObject {
    Q_OBJECT

public:
    /// Says whether the game is in a state for it.
    using Judge = std::function<bool(Favour, bool isOwnWish)>;

    explicit Favours(Judge isPossible) : m_isPossible(std::move(isPossible)) {}

    /// What the other end has asked for, and has had no answer to.
    std::optional<Favour> request() const { return m_request; }
    void forget() { m_request = m_asked = std::nullopt; }

    void ask(Favour favour, const QString& peer);
    /// Does nothing without a request.
    void answer(bool isGranted);
    /// False if the other end may not ask that.
    bool takeRequest(const QString& word);
    void takeAnswer(bool isGranted, const QString& peer);

signals:
    void requestChanged();
    void messageDue(const QString& type, const QJsonObject& fields);
    void granted(wuzi::Favour favour, bool isOwnWish);
    void news(const QString& sentence);

private:
    Judge m_isPossible;
    std::optional<Favour> m_request;
    std::optional<Favour> m_asked;
};

} // namespace wuzi::net
