#include "core/client/engine_player.h"

#include <QFileInfo>
#include <QSettings>

namespace wuzi {
namespace {

constexpr const char* enginesKey = "engines/paths";
constexpr const char* engineOptionsKey = "engines/options";
constexpr int standInLevel = 7;

} // namespace

EnginePlayer::EnginePlayer(const QString& path, EngineAllowances allowances,
                           const ComputerPlayer::Options& options, const EngineOptions& engineOptions)
    : m_client(path, allowances, engineOptions),
      m_standIn(standInLevel, options),
      m_settings(options.settings)
{
    connect(&m_standIn, &Player::actChosen, this, &Player::actChosen);
    connect(&m_client, &EngineClient::logged, this, &Player::logged);
    connect(&m_client, &EngineClient::beganThinking, this, [this] { emit beganThinking(m_request); });
    connect(&m_client, &EngineClient::answered, this,
            [this](Move move) { emit moveChosen(m_request, move); });
    connect(&m_client, &EngineClient::failed, this,
            [this](Ending ending, const QString& reason) { emit forfeited(m_request, ending, reason); });
}

void EnginePlayer::requestMove(const PlayerRequest& request)
{
    cancel();
    m_request = request.number;
    const std::chrono::milliseconds usual = m_settings().thinkingTime;
    if (request.opening.isOver())
        m_client.ask({request.position, request.moves, request.time.value_or(TurnTime{usual, usual})});
    else
        m_standIn.requestMove(request);
}

void EnginePlayer::moveNow()
{
    m_client.hurry();
    m_standIn.moveNow();
}

void EnginePlayer::cancel()
{
    m_client.cancel();
    m_standIn.cancel();
}

QStringList KnownEngines::names() const
{
    return m_settings.value(enginesKey).toMap().keys();
}

QString KnownEngines::path(const QString& name) const
{
    return m_settings.value(enginesKey).toMap().value(name).toString();
}

QString KnownEngines::nameOf(const QString& program) const
{
    const QStringList all = names();
    const auto found = std::ranges::find_if(all, [&](const QString& name) {
        return QFileInfo(path(name)) == QFileInfo(program) && options(name) == EngineOptions();
    });
    return found == all.end() ? QString() : *found;
}

EngineOptions KnownEngines::options(const QString& name) const
{
    const QVariantMap stored = m_settings.value(engineOptionsKey).toMap().value(name).toMap();
    EngineOptions options{stored["arguments"].toStringList()};
    for (const QStringList lines = stored["info"].toStringList(); const QString& line : lines) {
        if (const auto info = EngineOptions::Info::parse(line))
            options.infos << *info;
    }
    return options;
}

QString KnownEngines::add(const QString& name, const QString& path, const EngineOptions& options)
{
    QVariantMap engines = m_settings.value(enginesKey).toMap();
    const auto isTaken = [&](const QString& wanted) {
        return engines.contains(wanted) &&
               (engines.value(wanted) != path || this->options(wanted) != options);
    };
    QString unique = name;
    for (int number = 2; isTaken(unique); ++number)
        unique = QString("%1 (%2)").arg(name, QString::number(number));
    engines[unique] = path;
    m_settings.setValue(enginesKey, engines);
    setOptions(unique, options);
    return unique;
}

void KnownEngines::setOptions(const QString& name, const EngineOptions& options)
{
    QStringList lines;
    for (const EngineOptions::Info& info : options.infos)
        lines << info.toString();
    QVariantMap all = m_settings.value(engineOptionsKey).toMap();
    if (options == EngineOptions())
        all.remove(name);
    else
        all[name] = QVariantMap{{"arguments", options.arguments}, {"info", lines}};
    m_settings.setValue(engineOptionsKey, all);
}

void KnownEngines::remove(const QString& name)
{
    QVariantMap engines = m_settings.value(enginesKey).toMap();
    engines.remove(name);
    m_settings.setValue(enginesKey, engines);
    setOptions(name, {});
}

PlayerFactory allPlayers(QSettings& settings, std::chrono::milliseconds pace)
{
    return [&settings, pace,
            local = localPlayers(settings, pace)](const PlayerChoice& choice) -> std::unique_ptr<Player> {
        if (choice.kind != PlayerChoice::Kind::Engine)
            return local(choice);
        const KnownEngines engines(settings);
        return std::make_unique<EnginePlayer>(engines.path(choice.engine), EngineAllowances(),
                                              ComputerPlayer::Options::from(settings, pace),
                                              engines.options(choice.engine));
    };
}

} // namespace wuzi
