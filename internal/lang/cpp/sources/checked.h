// Makes a marker's expressions safe. It is the end of record.h.
#pragma once

namespace pulgoTrace {

// In a marker, a[i] is checked(a)[i]: a map gains no key, and what lies out of range is not taken for a value.
template <class Map> struct CheckedMap {
    const typename Map::mapped_type& operator[](const typename Map::key_type& key) const {
        static const typename Map::mapped_type missing{};
        const auto entry = map.find(key);
        return entry == map.end() ? missing : entry->second;
    }
    const Map& map;
};

template <class Items> struct CheckedList {
    decltype(auto) operator[](long long index) const {
        if (index < 0 || static_cast<Size>(index) >= length) {
            fail("an index is out of range");
        }
        return items[index];
    }
    Items& items;
    Size length;
};

template <class T, class = typename T::mapped_type> CheckedMap<T> checked(const T& map, Rank<2>) { return {map}; }
template <class T, Size n> CheckedList<const T[n]> checked(const T (&items)[n], Rank<2>) { return {items, n}; }
template <class T, class = typename T::value_type> CheckedList<const T> checked(const T& list, Rank<1>) {
    return {list, list.size()};
}
template <class T> T& checked(const T& other, Rank<0>) { return const_cast<T&>(other); }

// Likewise, q.front() is filled(q).front().
template <class T, class = typename T::value_type> const T& filled(const T& items, Rank<1>) {
    if (items.empty()) {
        fail("an item is taken from an empty container");
    }
    return items;
}
template <class T> T& filled(const T& other, Rank<0>) { return const_cast<T&>(other); }

}  // namespace pulgoTrace
