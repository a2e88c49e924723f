#pragma once

#include "core/client/engine_client.h"
#include "core/play/computer_player.h"

namespace wuzi {

/// Another engine in a seat. The wire has no way to ask for most steps of an opening protocol, so the
/// built-in engine takes those on its behalf.
class EnginePlayer : public Player {
    Q_OBJECT

public:
    /// `options` give the time for a move without a clock.
    EnginePlayer(const QString& path, EngineAllowances allowances, const ComputerPlayer::Options& options,
                 const EngineOptions& engineOptions = {});

    void requestMove(const PlayerRequest& request) override;
    void offerDraw(const PlayerRequest& request) override { emit drawAnswered(request.number, false); }
    void moveNow() override;
    void cancel() override;

private:
    EngineClient m_client;
    ComputerPlayer m_standIn;
    std::function<ComputerSettings()> m_settings;
    quint64 m_request = 0;
};

/// The engines that the user has added: each name, its program and its options.
class KnownEngines {
public:
    explicit KnownEngines(QSettings& settings) : m_settings(settings) {}

    QStringList names() const;
    /// Empty if there is none of that name.
    QString path(const QString& name) const;
    /// Of the engine that runs this program without options; empty if there is none.
    QString nameOf(const QString& program) const;
    EngineOptions options(const QString& name) const;
    /// Returns the name that it got, which no other program has, nor this one with other options.
    QString add(const QString& name, const QString& path, const EngineOptions& options = {});
    void setOptions(const QString& name, const EngineOptions& options);
    void remove(const QString& name);

private:
    QSettings& m_settings;
};

/// Makes people, computers and known engines.
PlayerFactory allPlayers(QSettings& settings, std::chrono::milliseconds pace);

} // namespace wuzi
