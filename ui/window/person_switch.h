#pragma once

#include "core/play/table.h"
#include "ui/place/feature.h"

namespace wuzi {

/// Opens the list of people.
class PersonSwitch : public Feature {
    Q_OBJECT

public:
    PersonSwitch(Shell& shell, const Table& table);

private:
    void choose();

    const Table& m_table;
    NoticeHandle m_refusal{messages()};
};

} // namespace wuzi
