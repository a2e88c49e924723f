#pragma once

#include "core/training/runs.h"

#include <QCommandLineParser>

namespace wuzi::training {

/// The command line of wuzi-train. What is asked of it throws std::exception if it is wrong there.
class Options {
public:
    explicit Options(const QStringList& arguments);

    QString command() const { return m_parser.positionalArguments().value(0); }
    std::vector<std::filesystem::path> files() const;
    [[noreturn]] void showHelp() { m_parser.showHelp(2); }

    PlayRun playRun() const;
    FitRun fitRun() const;
    PairsPlan pairsPlan(const std::filesystem::path& openings) const;
    Contestant contestant() const;
    Contestant rival() const;

private:
    std::optional<Variant> variant() const;
    double positive(const char* option) const;
    std::uint32_t count(const char* option) const;
    std::filesystem::path path(const char* option) const { return m_parser.value(option).toStdU16String(); }
    SearchParts parts(const char* network, const char* tuning) const;

    QCommandLineParser m_parser;
};

} // namespace wuzi::training
