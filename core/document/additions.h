#pragma once

#include "core/document/record_edit.h"

namespace wuzi {

/// Turns `change`, which may add branches and change notes, into an edit that is not yet applied.
/// The new nodes stay in `record`, detached, so that they keep their names however often the edit is undone.
RecordEdit prepareAdditions(GameRecord& record, const QString& name, const RecordEdit::Change& change);

} // namespace wuzi
