#pragma once

#include "app/common/command_line.h"

namespace wuzi {

// Each command takes its own arguments, the first of which is its name.

ExitStatus runConvert(const QStringList& arguments);
ExitStatus runInfo(const QStringList& arguments);
ExitStatus runMatch(const QStringList& arguments);
ExitStatus runPlay(const QStringList& arguments);
ExitStatus runPrepare(const QStringList& arguments);
ExitStatus runReview(const QStringList& arguments);
ExitStatus runJudge(const QStringList& arguments);
ExitStatus runSolve(const QStringList& arguments);
ExitStatus runCheckProof(const QStringList& arguments);
ExitStatus runImport(const QStringList& arguments);
ExitStatus runExport(const QStringList& arguments);
ExitStatus runCollections(const QStringList& arguments);
ExitStatus runSources(const QStringList& arguments);
ExitStatus runExplore(const QStringList& arguments);
ExitStatus runAnalyse(const QStringList& arguments);
ExitStatus runBench(const QStringList& arguments);

} // namespace wuzi
