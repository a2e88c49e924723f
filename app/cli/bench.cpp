#include "core/engine/bench.h"

#include "app/cli/commands.h"
#include "app/cli/tool.h"

namespace wuzi {

ExitStatus runBench(const QStringList& arguments)
{
    constexpr int maxBenchDepth = 30;
    Tool tool(Tool::tr("Measures the engine's speed on a fixed set of positions, with one thread."));
    tool.addOption(
        {"depth", Tool::tr("How deep to search each position (default %1).").arg(defaultBenchDepth), "N"});
    tool.parseOrExit(arguments, 0, 0);

    const BenchResult result = runBenchmark(tool.integer("depth", 1, maxBenchDepth, defaultBenchDepth));
    const auto nodes = static_cast<qint64>(result.nodes);
    const qint64 speed = qRound64(static_cast<double>(nodes) / result.elapsed.count());
    const QString signature = QString::asprintf("%08x", result.signature);
    tool.print(
        {{{"nodes", nodes},
          {"seconds", result.elapsed.count()},
          {"nodes_per_second", speed},
          {"signature", signature}},
         Tool::tr("Nodes: %1\nNodes per second: %2\nSignature: %3").arg(nodes).arg(speed).arg(signature)});
    return ExitStatus::Success;
}

} // namespace wuzi
