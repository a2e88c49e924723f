#include "app/train/options.h"

#include "core/training/files.h"
#include "core/training/tunables.h"

#include <QThread>

#include <cmath>

namespace wuzi::training {

Options::Options(const QStringList& arguments)
{
    m_parser.setApplicationDescription(
        "Trains and tunes Wuzi's engine. Run a command again to go on after a kill; only a match starts "
        "anew.\n\n"
        "  play GAMES            Adds self-play games to a file.\n"
        "  fit WEIGHTS GAMES...  Fits a network to games.\n"
        "  openings OPENINGS     Adds openings that a long search finds level.\n"
        "  playout GAMES         Adds games from such openings, played with care until they are proven.\n"
        "  match OPENINGS        Plays a rival by nodes, each opening with both colours.\n"
        "  tune TUNING OPENINGS  Tunes the numbers of the search by SPSA.");
    m_parser.addHelpOption();
    m_parser.addPositionalArgument("COMMAND", "One of the above, with its files.");
    m_parser.addOptions({
        {"games", "How many games or openings there are to be in the end.", "N", "1000"},
        {"nodes", "Nodes for each move, or for the longest search of an opening.", "N", "1000"},
        {"seed", "The seed of the first game; each takes the next.", "N", "1"},
        {"threads", "How many cores to use (default: all).", "N",
         QString::number(QThread::idealThreadCount())},
        {"network", "Weights to play with, instead of the built-in ones.", "FILE"},
        {"tuning", "Numbers for the search, a name and a value on each line.", "FILE"},
        {"rival-network", "match: the rival's weights.", "FILE"},
        {"rival-tuning", "match: the rival's numbers.", "FILE"},
        {"rival-nodes", "match: the rival's nodes, if they differ.", "N"},
        {"record", "match, tune: add the games to a file, for fit.", "GAMES"},
        {"rule", "play, openings, playout: one rule, instead of the mixture of training.", "RULE"},
        {"size", "The board size for --rule.", "N", "15"},
        {"epochs", "fit: passes over the games.", "N", "8"},
        {"rate", "fit: the learning rate at the start.", "RATE", "0.004"},
        {"start", "fit: the weights to start from, instead of random ones.", "FILE"},
    });
    m_parser.process(arguments);
}

std::vector<std::filesystem::path> Options::files() const
{
    std::vector<std::filesystem::path> files;
    for (const QString& name : m_parser.positionalArguments().mid(1))
        files.emplace_back(name.toStdU16String());
    return files;
}

PlayRun Options::playRun() const
{
    return {files().front(),  count("games"),     count("nodes"), count("seed"),
            count("threads"), contestant().parts, variant()};
}

std::optional<Variant> Options::variant() const
{
    if (!m_parser.isSet("rule"))
        return std::nullopt;
    // On a smaller board there is no room to scatter stones.
    constexpr int smallestSize = 9;
    const auto rule = parseRule(m_parser.value("rule").toStdString());
    const int size = m_parser.value("size").toInt();
    if (!rule || size < smallestSize || size > maxBoardSize)
        throw std::invalid_argument("--rule needs the name of a rule, and --size a number from 9 to 22.");
    return Variant{*rule, size};
}

FitRun Options::fitRun() const
{
    const std::vector<std::filesystem::path> all = files();
    return {all.front(),
            {all.begin() + 1, all.end()},
            {count("epochs"), static_cast<float>(positive("rate")), count("threads")},
            path("start")};
}

PairsPlan Options::pairsPlan(const std::filesystem::path& openings) const
{
    return {openings, (count("games") + std::uint64_t{1}) / 2, count("seed"), count("threads"),
            path("record")};
}

Contestant Options::contestant() const
{
    return {parts("network", "tuning"), count("nodes")};
}

Contestant Options::rival() const
{
    return {parts("rival-network", "rival-tuning"),
            count(m_parser.isSet("rival-nodes") ? "rival-nodes" : "nodes")};
}

double Options::positive(const char* option) const
{
    const double number = m_parser.value(option).toDouble();
    if (std::isnan(number) || number <= 0 || number > std::numeric_limits<std::uint32_t>::max())
        throw std::invalid_argument(std::string("--") + option + " needs a number above 0 and below 2^32.");
    return number;
}

std::uint32_t Options::count(const char* option) const
{
    return static_cast<std::uint32_t>(std::ceil(positive(option)));
}

SearchParts Options::parts(const char* network, const char* tuning) const
{
    SearchParts parts;
    if (m_parser.isSet(network))
        parts.network = loadNetwork(path(network));
    if (m_parser.isSet(tuning))
        parts.tuning = std::make_shared<engine::Tuning>(parseTuning(contentsOf(path(tuning))));
    return parts;
}

} // namespace wuzi::training
