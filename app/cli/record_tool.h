#pragma once

#include "app/cli/tool.h"
#include "core/record/reading.h"

namespace wuzi {

/// A tool that reads a record file; adds --encoding.
class RecordTool : public Tool {
public:
    explicit RecordTool(const QString& description);

    /// What a file of this name is taken for, where it does not say.
    Variant assumedFor(const QString& path) const;
    /// Reads `path`, and prints any notice or error.
    ReadResult read(const QString& path) const;
};

} // namespace wuzi
