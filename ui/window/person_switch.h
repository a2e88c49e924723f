#pragma once

#include "core/play/table.h"
#include "ui/place/feature.h"

namespace wuzi {

/// Opens the list of people, and follows what other windows do to it.
class PersonSwitch : public Feature {
    Q_OBJECT

public:
    PersonSwitch(Shell& shell, const Table& table);

private:
    void choose();
    void tellIfUnlisted();

    const Table& m_table;
    NoticeHandle m_refusal{messages()};
    NoticeHandle m_unlisted{messages()};
    /// Who has been told that they are off the list.
    QString m_told;
};

} // namespace wuzi
