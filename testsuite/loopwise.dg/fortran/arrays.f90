! Nests over explicit, assumed-shape and pointer arrays keep their results.
! { dg-do run { target fortran } }
! { dg-options "-fno-inline -fplugin-arg-loopwise-cost-model=off" }
module nests
contains
  subroutine explicit(a, pitch, rows, columns)
    integer :: pitch, rows, columns, a(pitch, *), i, j
    do j = 1, columns
      do i = 1, rows
        a(i, j) = a(i, j) + 1
      end do
    end do
  end subroutine

  subroutine assumed(a)
    integer :: a(:, :)
    a = a + 1
  end subroutine

  ! The two may overlap, so each element sees the one before it.
  subroutine pointers(to, from, n)
    integer, pointer :: to(:), from(:)
    integer :: n, i
    do i = 1, n
      to(i) = from(i) + 1
    end do
  end subroutine
end module

program arrays
  use nests
  integer, target :: a(8, 9), line(40)
  integer, pointer :: to(:), from(:)
  integer :: rows, i

  do rows = 0, 8
    a = 0
    call explicit(a, 8, rows, 7)
    if (any(a(:rows, :7) /= 1) .or. sum(a) /= 7 * rows) stop 1
    call assumed(a(rows:1:-1, :7))
    call assumed(a(:rows, :7))
    if (any(a(:rows, :7) /= 3) .or. sum(a) /= 21 * rows) stop 2
  end do

  line = 0
  to => line(2:)
  from => line
  call pointers(to, from, 39)
  if (any(line /= [(i, i = 0, 39)])) stop 3
end program
